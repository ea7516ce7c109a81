#ifndef DPZ_PRIMES_H
#define DPZ_PRIMES_H

#include <stdbool.h>
#include <stdint.h>

/* The functions here are exact for any number of up to MOST_FACTORED_DIGITS. */
__extension__ typedef unsigned __int128 Factored;
enum { MOST_FACTORED_DIGITS = 23 };

bool is_prime(Factored number);

/* In no order. No such number has more. */
enum { MOST_PRIME_FACTORS = 17 };
typedef struct {
    Factored primes[MOST_PRIME_FACTORS];
    int powers[MOST_PRIME_FACTORS], count;
    uint64_t work; /* in multiplications of 64 bits */
} Factors;

/* Of a number above 0. */
Factors factors_of(Factored number);

/* Visits each divisor, until the visitor returns false. */
typedef bool DivisorVisitor(void *context, Factored divisor);
void visit_divisors(const Factors *factors, DivisorVisitor *visit, void *context);

#endif
