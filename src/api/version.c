#include "digitpuzzle/digitpuzzle.h"

const char *dpz_version(void) {
    return DPZ_VERSION;
}
