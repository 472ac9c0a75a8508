#include "tests/support/Builds.h"
