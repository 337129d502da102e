/* A valgrind tool that counts instructions as callgrind does, and nothing else, so it is many
   times quicker. Each call of setenv writes a line: the count since the last call of unsetenv. */

#include "pub_tool_basics.h"
#include "pub_tool_debuginfo.h"
#include "pub_tool_libcbase.h"
#include "pub_tool_libcprint.h"
#include "pub_tool_machine.h"
#include "pub_tool_options.h"
#include "pub_tool_tooliface.h"

static ULong count;

static void report(void) { VG_(printf)("%llu\n", count); }

static void restart(void) { count = 0; }

static void add(IRSB *block, ULong more) {
    IRTemp old = newIRTemp(block->tyenv, Ity_I64), new = newIRTemp(block->tyenv, Ity_I64);
    IRExpr *at = mkIRExpr_HWord((HWord)&count);
    IRExpr *sum = IRExpr_Binop(Iop_Add64, IRExpr_RdTmp(old), IRExpr_Const(IRConst_U64(more)));
    addStmtToIRSB(block, IRStmt_WrTmp(old, IRExpr_Load(Iend_LE, Ity_I64, at)));
    addStmtToIRSB(block, IRStmt_WrTmp(new, sum));
    addStmtToIRSB(block, IRStmt_Store(Iend_LE, at, IRExpr_RdTmp(new)));
}

static void call_on_entry(IRSB *block, Addr address, const HChar *wanted, void (*function)(void)) {
    const HChar *name;
    if (VG_(get_fnname_if_entry)(VG_(current_DiEpoch)(), address, &name) && VG_STREQ(name, wanted)) {
        void *entry = VG_(fnptr_to_fnentry)(function);
        addStmtToIRSB(block, IRStmt_Dirty(unsafeIRDirty_0_N(0, wanted, entry, mkIRExprVec_0())));
    }
}

static IRSB *instrument(VgCallbackClosure *closure, IRSB *given, const VexGuestLayout *layout,
                        const VexGuestExtents *extents, const VexArchInfo *host, IRType guest_word,
                        IRType host_word) {
    IRSB *block = deepCopyIRSBExceptStmts(given);
    ULong pending = 0;
    for (Int index = 0; index < given->stmts_used; index++) {
        IRStmt *statement = given->stmts[index];
        if (statement->tag == Ist_IMark) {
            call_on_entry(block, statement->Ist.IMark.addr, "setenv", report);
            call_on_entry(block, statement->Ist.IMark.addr, "unsetenv", restart);
            pending++;
        } else if (statement->tag == Ist_Exit && pending) {
            add(block, pending);
            pending = 0;
        }
        addStmtToIRSB(block, statement);
    }
    add(block, pending);
    return block;
}

/* A block that ran on past a branch would count instructions that were not executed. */
static void configure(void) { VG_(clo_vex_control).guest_chase = False; }

static void finish(Int status) {}

static void introduce(void) {
    VG_(details_name)("counter");
    VG_(details_description)("an instruction counter");
    VG_(details_copyright_author)("orbitboard");
    VG_(details_bug_reports_to)("orbitboard");
    VG_(basic_tool_funcs)(configure, instrument, finish);
}

VG_DETERMINE_INTERFACE_VERSION(introduce)
