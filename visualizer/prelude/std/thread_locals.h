// Read for a program that has variables of which each thread needs its own. Ours would share them.
#pragma once

#define __HAS_THREAD_LOCALS
