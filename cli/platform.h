/* All that the command does differently on Windows. Text is UTF-8 on this side of it. */
#ifndef DPZ_PLATFORM_H
#define DPZ_PLATFORM_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>

/* Readies the standard streams, and may replace the arguments. False when memory runs out. */
bool enter_platform(int *argc, char ***argv);
/* Leaves the streams as they were found, for whoever shares them. */
void leave_platform(void);

/* For reading. NULL sets errno. */
FILE *open_file(const char *path);
bool is_file(const char *path);
/* As fread and fwrite, but for a console too. Only a read of 0 bytes tells the end. */
size_t read_text(FILE *file, char *text, size_t room);
void write_text(FILE *file, const char *text, size_t length);

/* After a failed write: whether the reader of the pipe has gone, which needs no message. */
bool has_lost_reader(FILE *file);

bool is_terminal(FILE *file);
/* Whether it is a terminal that can colour text and erase a line. */
bool takes_escapes(FILE *file);

int count_cores(void);
/* The first Ctrl-C sets the flag, and a second ends the program as usual. */
void catch_interrupt(atomic_bool *flag);

#endif
