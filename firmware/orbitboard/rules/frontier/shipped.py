"""Written from boards/maps by `python -m orbitboard_host.maps.shipped`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAPS: "dict[str, dict[str, Any]]" = {
    "inner-system": {
        "name": "Inner system",
        "rings": [6, 8, 12, 16, 20, 24, 30],
        "rows": {
            "1": "|Lmerc 100000000 1-0y,5-0y,6-0y Mercury orbit|Bmerc 400000000 8-0y,0-0y,2-0y M"
            "ercury burn|oberth 401?00000 1-0y,9-0y,3-0y Solar Oberth|icarus 700012000 2-0y"
            " Icarus|mercury 7000:3308 5-0y Mercury|landMe 500000000 0-0y,4-0y Mercury land"
            "er|Batira 410000000 0-0y,13-0y Atira burn|zoozve 710011100 8-0y Zoozve|L1v 110"
            "000000 9-0y,1-0y,7-0y Venus L1|flyV 110100000 18-0y,8-0y,2-0y,10-0y Venus flyb"
            "y|LVO 410000000 9-0y,11-0y,19-0y Venus capture|landV 510000000 10-0y,12-0y Ven"
            "us lander|venus 7100;520; 11-0y Venus|atira 710020200 6-0y Atira|belt1 1200000"
            "00 25-0w,15-0w Inner belt|GEO 420000000 14-0w,28-0w,16-0g GEO|",
            "2": "|L1g 120000000 29-0w,15-0g,17-0g Luna L1|L5g 120000000 16-0g,30-0g,18-0y Luna "
            "L5|Bvenus 420000000 17-0y,9-0y Venus burn|Lcru 120000000 33-0y,10-0y,20-0y Cru"
            "ithne orbit|cruithne 720031100 19-0y Cruithne|apophis 720011000 35-0g Apophis|"
            "Bryugu 420000000 36-0p,23-0p Ryugu burn|Lryugu 120000000 22-0p,39-0p,38-0p Ryu"
            "gu orbit|LEO 120000000 25-0w LEO|cycler 420000000 24-0w,14-0w,40<0p Cycler|L5s"
            " 120000000 27-0r,41-0r Sol-Earth L5|Hred 220000000 28-1r,43-2r,26-1r Mars cros"
            "sing|L2e 120000000 15-0w,27-0r,45-0b Earth L2|landL 520000000 16-0w,46-0w Luna"
            " lander|Hgreen 220000000 17-1g,47-1g,31-2g Green turn|L4g 120000000 30-0g,32-0"
            "g,49-0o Sol-Earth L4|",
            "3": "|Bg1 420000000 31-0g,33-0g Green burn 1|L3a 120000000 32-0g,34-0g,19-0y Near L"
            "3|Bg2 420000000 33-0g,35-0g Green burn 2|L3b 120000000 34-0g,36-0g,21-0g,53-0o"
            " Far L3|orbitMj 120000000 35-0g,37-0g,22-0p Mjolnir orbit|mjolnr 720011000 36-"
            "0g Mjolnir|ryugu 720020300 23-0p Ryugu|flyE 120200000 59-0p,40>0p,23-0p Earth "
            "flyby|aeroE 321000000 39<0p,25>0p Earth braking|bennu 720010200 26-0r Bennu|Bm"
            "ars 430000000 43-0r,62-0r,85-0r,63<0b,61-0p Mars capture|L2m 130000000 27-0r,4"
            "2-0r,44-0r Mars L2|deimos 730034300 43-0r Deimos|Bblue 420000000 28-0b,64-0b F"
            "lyby burn|luna 720091100 29-0w Luna|Bphobos 430000000 30-0g,48-0g Phobos burn|",
            "4": "|phobos 730030100 47-0g Phobos|Bamor 430000000 31-0o,70-0o Amor burn|itokawa 7"
            "30011000 71-0o Itokawa|nereus 730012100 73-0o Nereus|didymos 730013200 73-0o D"
            "idymos|Bfar 430000000 35-0o,75-0o Far side burn|toutatis 730021100 77-0o Touta"
            "tis|alinda 730023200 77-0o Alinda|hartley 73001440@ 78-0o Hartley 2|amun 73002"
            "2000 80-0o Amun|Breturn 430000000 80-0o,59-0o Return burn|belt2 120000000 60-0"
            "p,39-0p,83-0p,58-0o Outer belt|Bhome 420000000 61-0p,59-0p Homeward burn|L1m 1"
            "30000000 42-0p,60-0p Mars L1|LMO 130000000 42-0r,115>0r,87-0r LMO|aero1 331000"
            "000 64<0b,42>0b Mars braking|",
            "5": "|flyM 130100000 45-0b,65-0b,63>0b Mars flyby|Bbelt 440000000 64-0b,90-0b,89-0b"
            " Belt burn|Hc2 240000000 90-1b,92-2b Belt turn 2|minerva 740040300 93-0b Miner"
            "va|aegis 740010300 93-0b Aegis|eros 730031100 70-0o Eros|Lamor 130000000 97-0b"
            ",49-0o,71-0o,69-0o Amor group|Hamor 230000000 70-1o,72-1o,50-2o Amor turn|Bapo"
            "llo 430000000 71-0o,73-0o Apollo burn|Lapollo 130000000 100-0b,72-0o,74-0o,51-"
            "0o,52-0o Apollo group|debris 131000000 73-0o,75-0o Debris stream|Lfar 13000000"
            "0 74-0o,76-0o,53-0o Mars L3|Balinda 430000000 75-0o,77-0o Alinda burn|Lalinda "
            "130000000 105-0b,76-0o,78-0o,54-0o,55-0o Alinda group|Hcomet 230000000 77-1o,7"
            "9-1o,56-2o Comet turn|Btrojan 430000000 78-0o,80-0o Trojan burn|",
            "6": "|L5m 130000000 108-0b,79-0o,58-0o,57-0o,81-0o Mars L5|tail 131000000 80-0o,82-"
            "0o Encke's tail|encke 73002440@ 81-0o Encke|eureka 730013100 59-0p Eureka|aero"
            "3 331000000 85<0r,113>0r Polar descent|Bpolar 430000000 42-0r,84>0r,114-0r Pol"
            "ar burn|arsia 7300:0311 115<0r,87-0r Arsia|landM 530000000 62-0r,88-0r,86-0r M"
            "ars lander|hellas 7300:0411 87-0r Hellas|ida 740031100 65-0b Ida|Hc1 240000000"
            " 65-1b,66-2b,91-1b Belt turn 1|mathilde 740040200 90-0b Mathilde|Bgef 44000000"
            "0 66-0b,93-0b Gefion burn|gefion 140000000 92-0b,94-0b,67-0b,68-0b Gefion fami"
            "ly|landC 640000000 93-0b,95-0b Ceres lander|ceres 740060406 94-0b Ceres|",
            "7": "|gaspra 740021000 97-0b Gaspra|Bflora 440000000 70-0b,98-0b,96-0b Flora burn|f"
            "lora 740041200 97-0b Flora|lutetia 740042300 100-0b Lutetia|Bvesta 440000000 7"
            "3-0b,101-0b,99-0b Vesta burn|landVe 640000000 100-0b,102-0b Vesta lander|vesta"
            " 740063200 101-0b Vesta|psyche 740052100 104-0b Psyche|rubble 141000000 105-0b"
            ",103-0b Rubble field|Bpsyche 440000000 77-0b,104-0b,106-0b Psyche burn|hygiea "
            "740050400 105-0b Hygiea|hilda 740044300 108-0b Hilda|Bhilda 440000000 80-0b,10"
            "9-0b,107-0b Hilda burn|Hjup 250000000 108-1b,110-2b Jupiter turn|Bjup 45000000"
            "0 109-0b,111-0b Jupiter burn|landCa 650000000 110-0b,112-0b Callisto burn|",
            "8": "|callisto 750060400 111-0b Callisto|pole 7300:0411 84<0r,114-0r Mars pole|land"
            "N 530000000 85-0r,113-0r Polar lander|aero2 331000000 62<0r,86>0r Arsia descen"
            "t|",
        },
    },
    "solar-system": {
        "name": "Solar system",
        "rings": [6, 8, 12, 16, 20, 24, 30],
        "rows": {
            "1": "|Lmerc 100000000 1-0y,5-0y,6-0y Mercury orbit|Bmerc 400000000 8-0y,0-0y,2-0y M"
            "ercury burn|oberth 401?00000 1-0y,9-0y,3-0y Solar Oberth|icarus 700012000 2-0y"
            " Icarus|mercury 7000:3308 5-0y Mercury|landMe 500000000 0-0y,4-0y Mercury land"
            "er|Batira 410000000 0-0y,13-0y Atira burn|zoozve 710011100 8-0y Zoozve|L1v 110"
            "000000 9-0y,1-0y,7-0y Venus L1|flyV 110100000 18-0y,8-0y,2-0y,10-0y Venus flyb"
            "y|LVO 410000000 9-0y,11-0y,19-0y Venus capture|landV 510000000 10-0y,12-0y Ven"
            "us lander|venus 7100;520; 11-0y Venus|atira 710020200 6-0y Atira|belt1 1200000"
            "00 25-0w,15-0w Inner belt|GEO 420000000 14-0w,28-0w,16-0g GEO|",
            "2": "|L1g 120000000 29-0w,15-0g,17-0g Luna L1|L5g 120000000 16-0g,30-0g,18-0y Luna "
            "L5|Bvenus 420000000 17-0y,9-0y Venus burn|Lcru 120000000 33-0y,10-0y,20-0y Cru"
            "ithne orbit|cruithne 720031100 19-0y Cruithne|apophis 720011000 35-0g Apophis|"
            "Bryugu 420000000 36-0p,23-0p Ryugu burn|Lryugu 120000000 22-0p,39-0p,38-0p Ryu"
            "gu orbit|LEO 120000000 25-0w LEO|cycler 420000000 24-0w,14-0w,40<0p Cycler|L5s"
            " 120000000 27-0r,41-0r Sol-Earth L5|Hred 220000000 28-1r,43-2r,26-1r Mars cros"
            "sing|L2e 120000000 15-0w,27-0r,45-0b Earth L2|landL 520000000 16-0w,46-0w Luna"
            " lander|Hgreen 220000000 17-1g,47-1g,31-2g Green turn|L4g 120000000 30-0g,32-0"
            "g,49-0o Sol-Earth L4|",
            "3": "|Bg1 420000000 31-0g,33-0g Green burn 1|L3a 120000000 32-0g,34-0g,19-0y Near L"
            "3|Bg2 420000000 33-0g,35-0g Green burn 2|L3b 120000000 34-0g,36-0g,21-0g,53-0g"
            " Far L3|orbitMj 120000000 35-0g,37-0g,22-0p Mjolnir orbit|mjolnr 720011000 36-"
            "0g Mjolnir|ryugu 720020300 23-0p Ryugu|flyE 120200000 59-0p,40>0p,23-0p Earth "
            "flyby|aeroE 321000000 39<0p,25>0p Earth braking|bennu 720010200 26-0r Bennu|Bm"
            "ars 430000000 43-0r,62-0r,85-0r,63<0b,61-0p Mars capture|L2m 130000000 27-0r,4"
            "2-0r,44-0r Mars L2|deimos 730034300 43-0r Deimos|Bblue 420000000 28-0b,64-0b F"
            "lyby burn|luna 720091100 29-0w Luna|Bphobos 430000000 30-0g,48-0g Phobos burn|",
            "4": "|phobos 730030100 47-0g Phobos|Bamor 430000000 31-0o,50-0o Amor burn|Lamor 130"
            "000000 49-0o,71-0o,51-0o Amor group|eros 730031100 50-0o Eros|nereus 730022200"
            " 53-0g Nereus|Bfar 430000000 35-0g,54-0g,52-0g Far side burn|Lalinda 130000000"
            " 53-0g,55-0g Alinda group|alinda 730033200 54-0g Alinda|encke 73002440B 57-0p "
            "Encke|tail 131000000 58-0p,56-0p Encke's tail|Bcomet 430000000 59-0p,57-0p Com"
            "et burn|belt2 120000000 60-0p,39-0p,58-0p Outer belt|Bhome 420000000 61-0p,59-"
            "0p Homeward burn|L1m 130000000 42-0p,60-0p Mars L1|LMO 130000000 42-0r,115>0r,"
            "87-0r LMO|aero1 331000000 64<0b,42>0b Mars braking|",
            "5": "|flyM 130100000 45-0b,65-0b,63>0b Mars flyby|Bbelt 440000000 64-0b,90-0b,89-0b"
            " Belt burn|Hc2 240000000 90-1b,92-2b Belt turn 2|minerva 740040300 93-0b Miner"
            "va|aegis 740010300 93-0b Aegis|psyche 740052200 70-0b Psyche|Lmain 140000000 7"
            "1-0b,96-0b,69-0b Main belt|Bmain 440000000 70-0b,50-0o,72-0o Main belt burn|Bj"
            "up 450000000 97-0b,99-0b,71-0o,73-0o Jupiter burn|flyJ 150200000 100-0b,72-0o,"
            "75-0o Jupiter flyby|io 750092108 101-0b Io|Bs1 450000000 73-0o,76-0o Saturn bu"
            "rn 1|Bs2 460000000 103-0b,75-0o,77-0o Saturn burn 2|Lsat 160000000 104>0b,106-"
            "0b,76-0o,78-0o Titan orbit|Hsat 260000000 77-1o,79-2o Saturn turn|Bu1 47000000"
            "0 78-0o,80-0o Uranus burn 1|",
            "6": "|Bu2 470000000 108-0b,109-0b,79-0o,81-0o Uranus burn 2|Bn1 480000000 110-0b,80"
            "-0o,82-0o Neptune burn 1|Bn2 480000000 83-0b,81-0o,111-0o Neptune burn 2|prote"
            "us 780045300 82-0b Proteus|aero3 331000000 85<0r,113>0r Polar descent|Bpolar 4"
            "30000000 42-0r,84>0r,114-0r Polar burn|arsia 7300:0311 115<0r,87-0r Arsia|land"
            "M 530000000 62-0r,88-0r,86-0r Mars lander|hellas 7300:0411 87-0r Hellas|ida 74"
            "0031100 65-0b Ida|Hc1 240000000 65-1b,66-2b,91-1b Belt turn 1|mathilde 7400402"
            "00 90-0b Mathilde|Bgef 440000000 66-0b,93-0b Gefion burn|gefion 140000000 92-0"
            "b,94-0b,67-0b,68-0b Gefion family|landC 640000000 93-0b,95-0b Ceres lander|cer"
            "es 740060406 94-0b Ceres|",
            "7": "|vesta 740053200 70-0b Vesta|himalia 750040400 72-0b Himalia|callisto 75006040"
            "0 99-0b Callisto|landCa 650000000 72-0b,98-0b Callisto burn|Bgal 451000000 73-"
            "0b,101-0b Io torus|landG 550000000 100-0b,102-0b,74-0b Moons lander|europa 750"
            "080406 101-0b Europa|enceladus 760054406 76-0b Enceladus|aeroT 361000000 77<0b"
            ",105>0b Titan descent|titan 760094403 104<0b,106-0b Titan|landT 560000000 77-0"
            "b,105-0b Titan lander|titania 770060400 108-0b Titania|landU 670000000 80-0b,1"
            "07-0b Titania lander|miranda 770044400 80-0b Miranda|nereid 780034300 81-0b Ne"
            "reid|landTr 580000000 82-0o,112-0o Triton lander|",
            "8": "|triton 780084404 111-0o Triton|pole 7300:0411 84<0r,114-0r Mars pole|landN 53"
            "0000000 85-0r,113-0r Polar lander|aero2 331000000 62<0r,86>0r Arsia descent|",
        },
    },
}
