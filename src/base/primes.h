#ifndef DPZ_PRIMES_H
#define DPZ_PRIMES_H

#include <stdbool.h>
#include <stdint.h>

/* Exact, for any 64-bit number. */
bool is_prime(uint64_t number);

/* In no order. No 64-bit number has more. */
enum { MOST_PRIME_FACTORS = 15 };
typedef struct {
    uint64_t primes[MOST_PRIME_FACTORS];
    int powers[MOST_PRIME_FACTORS], count;
    uint64_t work; /* in multiplications */
} Factors;

/* Of a number above 0. */
Factors factors_of(uint64_t number);

#endif
