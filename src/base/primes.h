#ifndef DPZ_PRIMES_H
#define DPZ_PRIMES_H

#include <stdbool.h>
#include <stdint.h>

/* Exact, for any number below 2^63. */
bool is_prime(uint64_t number);

#endif
