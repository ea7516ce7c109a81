/* Computes the contest tables at build time and writes them as C to the file that is named. */
#include "contest/tables.h"

#include <inttypes.h>
#include <stdio.h>

int main(int argc, char **argv) {
    static EmbeddedTables embedded;
    if (argc != 2 || !freopen(argv[1], "w", stdout))
        return 1;
    contest_build_tables(&embedded.tables);
    puts("#include \"contest/tables.h\"\n_Alignas(64) const EmbeddedTables contest_embedded = {{");
    for (size_t i = 0; i < sizeof embedded.words / sizeof *embedded.words; i++)
        printf("0x%" PRIx64 ",%s", embedded.words[i], i % 8 == 7 ? "\n" : "");
    puts("}};");
    return fclose(stdout) != 0;
}
