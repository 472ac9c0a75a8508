#include "core/inspect/binaries/ElfMachine.h"

#include <elf.h>

#include <map>

namespace buildscope {

ElfMachine elfMachine(int machine, int elfClass)
{
    using namespace Qt::StringLiterals;
    static const std::map<std::pair<int, int>, ElfMachine> known{
        {{EM_X86_64, ELFCLASS64}, {u"x86-64"_s, R_X86_64_COPY, 0x0303}},
        {{EM_386, ELFCLASS32}, {u"i386"_s, R_386_COPY, 0x0003}},
        {{EM_AARCH64, ELFCLASS64}, {u"aarch64"_s, R_AARCH64_COPY, 0x0a03}},
        {{EM_ARM, ELFCLASS32}, {u"arm"_s, R_ARM_COPY, 0x0903}},
        {{EM_PPC64, ELFCLASS64}, {u"ppc64"_s, R_PPC_COPY, 0x0503}},
        {{EM_RISCV, ELFCLASS64}, {u"riscv64"_s, R_RISCV_COPY, 0x1003}},
        {{EM_S390, ELFCLASS64}, {u"s390x"_s, R_390_COPY, 0x0403}},
        {{EM_CUDA, ELFCLASS64}, {.name = u"nvidia-gpu"_s, .isGpu = true}},
        {{EM_AMDGPU, ELFCLASS64}, {.name = u"amd-gpu"_s, .isGpu = true}},
    };
    const auto found = known.find({machine, elfClass});
    if (found != known.end())
        return found->second;
    return {u"machine-%1-%2bit"_s.arg(machine).arg(elfClass == ELFCLASS32 ? 32 : 64)};
}

} // namespace buildscope
