#include "core/analysis/summary/ToolUse.h"

#include "core/model/flags/BuildFlags.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace buildscope {
namespace {

/// What a language, a compiler, a flag or a library has in its name if it comes from a tool. Null for a tool such as
/// Python, which builds use in ways that leave no such trace.
const QRegularExpression *tracesOf(const QString &toolId)
{
    static const QHash<QString, QRegularExpression> traces = [] {
        const auto pattern = [](const QString &text) {
            return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
        };
        return QHash<QString, QRegularExpression>{
            {u"cuda"_s, pattern(uR"(cuda|nvcc|nvidia|cudnn|nccl|nvinfer|nvtx|nvToolsExt|cupti|npp|thrust)"_s)},
            {u"cudnn"_s, pattern(u"cudnn"_s)},
            {u"nccl"_s, pattern(u"nccl"_s)},
            {u"tensorrt"_s, pattern(u"tensorrt|nvinfer"_s)},
            {u"rocm"_s, pattern(u"rocm|amdgpu|amdclang|gfx\\d|(?<![a-z])(lib)?hip"_s)},
            {u"mpi"_s, pattern(u"(?<![a-z])(lib|open|o|ms)?mpi|mvapich|cray"_s)},
            {u"blas"_s, pattern(u"blas|lapack|mkl|blis|accelerate|armpl"_s)},
            {u"openmp"_s, pattern(uR"(^[-/]\w*openmp(?!-simd)|^-mp\b|^-qsmp|^-homp)"_s)},
        };
    }();
    const auto found = traces.constFind(toolId);
    return found == traces.cend() ? nullptr : &*found;
}

/// Generated files show what a static library links only on the link lines of its users.
bool areAllLinksKnown(const Build &build)
{
    if (build.structure.graphSource < GraphSource::Makefiles)
        return false;
    const QList<QList<NodeId>> users = build.graph.users();
    const auto hasLinkLine = [&build](NodeId id) {
        const NodeKind kind = build.graph.node(id).kind;
        return kind == NodeKind::Executable || kind == NodeKind::Shared || kind == NodeKind::Module;
    };
    for (NodeId id = 0; id < build.graph.size() && build.structure.closureOnly; ++id) {
        if (build.graph.node(id).kind == NodeKind::Static && std::ranges::none_of(users[id], hasLinkLine))
            return false;
    }
    return true;
}

/// Such a project still passes OpenMP's flag, for "#pragma omp simd", which needs no runtime.
bool choosesTbb(const Build &build)
{
    const auto isTbb = [](const Variable &variable) { return !variable.isInternal() && variable.value == u"TBB"; };
    return build.tool(u"tbb") && std::ranges::any_of(build.variables, isTbb);
}

bool leavesTrace(const QRegularExpression &traces, const Build &build)
{
    // The project's own folders may be called anything.
    const auto isTrace = [&](QString text) {
        return text.contains(traces) && text.remove(build.buildFolder).remove(build.sourceFolder).contains(traces);
    };
    const auto isInSet = [&](const FlagSet &set) {
        return isTrace(set.language) || std::ranges::any_of(set.compiler, isTrace)
               || std::ranges::any_of(set.flags, isTrace, &Flag::text);
    };
    const auto isInNode = [&](const Node &node) {
        return node.isTarget() ? std::ranges::any_of(node.linkFlags, isTrace) : isTrace(node.name);
    };
    return std::ranges::any_of(build.flags->sets, isInSet) || std::ranges::any_of(build.graph.nodes(), isInNode);
}

} // namespace

ToolUse useOf(const Tool &tool, const Build &build)
{
    if (tool.state != Presence::Found)
        return ToolUse::Unknown;
    if (!tool.linkedBy.isEmpty())
        return ToolUse::Used;
    const QRegularExpression *traces = tracesOf(tool.id);
    if (!traces || !build.flags || build.flags->sets.isEmpty())
        return ToolUse::Unknown;
    if (leavesTrace(*traces, build) && !(tool.id == u"openmp" && choosesTbb(build)))
        return ToolUse::Used;
    // OpenMP cannot be used without its compiler flag.
    return tool.id == u"openmp" || areAllLinksKnown(build) ? ToolUse::Unused : ToolUse::Unknown;
}

} // namespace buildscope
