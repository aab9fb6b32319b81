/* Preloaded by the benchmarks to make a fast disk sync like a cloud one: each sync takes 2 ms more. */

#include <sys/syscall.h>
#include <unistd.h>

static int slowly(long call, int descriptor) {
    usleep(2000);
    return syscall(call, descriptor);
}

int fsync(int descriptor) { return slowly(SYS_fsync, descriptor); }
int fdatasync(int descriptor) { return slowly(SYS_fdatasync, descriptor); }
