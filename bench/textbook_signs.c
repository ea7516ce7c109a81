/* The usual program for "100 from 1 to 9": it tries every choice of signs, and works each out. */
#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum { NUMBERS = 9, CHOICES = 5, TARGET = 100, ROUNDS = 10 };
enum { PLUS, MINUS, TIMES, DIVIDE, JOIN };

typedef struct {
    int64_t top, bottom;
} Fraction;

static int is_solution(int choice) {
    Fraction total = {0, 1}, term = {1, 1};
    int64_t number = 1;
    for (int next = 2, pending = TIMES; next <= NUMBERS + 1; next++, choice /= CHOICES) {
        int sign = next > NUMBERS ? PLUS : choice % CHOICES;
        if (sign == JOIN) {
            number = 10 * number + next;
            continue;
        }
        *(pending == TIMES ? &term.top : &term.bottom) *= number;
        if (sign == PLUS || sign == MINUS) {
            total = (Fraction){total.top * term.bottom + term.top * total.bottom,
                               total.bottom * term.bottom};
            term = (Fraction){sign == PLUS ? 1 : -1, 1};
        }
        pending = sign == DIVIDE ? DIVIDE : TIMES;
        number = next;
    }
    return total.top == TARGET * total.bottom;
}

/* Prints the count, and the seconds that it takes. */
int main(void) {
    volatile int choices = 1; /* so that each round is really done */
    int count = 0;
    for (int i = 1; i < NUMBERS; i++)
        choices *= CHOICES;
    clock_t start = clock();
    for (int round = 0; round < ROUNDS; round++)
        for (int choice = 0; choice < choices; choice++)
            count += is_solution(choice);
    printf("%d %f\n", count / ROUNDS, (double)(clock() - start) / CLOCKS_PER_SEC / ROUNDS);
    return 0;
}
