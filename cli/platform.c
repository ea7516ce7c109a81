#include "platform.h"

#include <errno.h>

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

static atomic_bool *interrupt_flag;

#ifdef _WIN32

#include <io.h>
#include <sys/stat.h>
#include <windows.h>

/* A UTF-16 unit takes up to three bytes of UTF-8. Windows has no path of more units than this. */
enum { BYTES_PER_UNIT = 3, LONGEST_PATH = 32768 };
enum { CTRL_D = 0x04, CTRL_Z = 0x1A, UNITS_AT_A_TIME = 4096 };

/* The arguments of main have lost what the system's code page cannot hold. These last as long. */
static bool take_unicode_arguments(int *argc, char ***argv) {
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    *argv = wide ? calloc((size_t)*argc + 1, sizeof(char *)) : NULL;
    for (int i = 0; *argv && i < *argc; i++) {
        size_t room = BYTES_PER_UNIT * wcslen(wide[i]) + 1;
        if (!((*argv)[i] = malloc(room)))
            return false;
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, (*argv)[i], (int)room, NULL, NULL);
    }
    return *argv;
}

bool enter_platform(int *argc, char ***argv) {
    /* Files and pipes get the same bytes as on any other system. */
    if (!is_terminal(stdin))
        _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    return take_unicode_arguments(argc, argv);
}

void leave_platform(void) {}

/* The C library reports it as an invalid argument. */
bool has_lost_reader(FILE *file) {
    return (errno == EINVAL || errno == EPIPE) &&
           GetFileType((HANDLE)_get_osfhandle(_fileno(file))) == FILE_TYPE_PIPE;
}

/* A path that is too long becomes empty, and so is not found. */
static const wchar_t *widen_path(const char *path, wchar_t wide[LONGEST_PATH]) {
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH) ? wide : L"";
}

FILE *open_file(const char *path) {
    wchar_t wide[LONGEST_PATH];
    return _wfopen(widen_path(path, wide), L"rb");
}

/* Words such as CON and NUL name devices. */
bool is_file(const char *path) {
    wchar_t wide[LONGEST_PATH];
    struct _stat64 facts;
    return !_wstat64(widen_path(path, wide), &facts) && S_ISREG(facts.st_mode);
}

static HANDLE handle_of(FILE *file) {
    return (HANDLE)_get_osfhandle(_fileno(file));
}

size_t read_text(FILE *file, char *text, size_t room) {
    if (!is_terminal(file))
        return fread(text, 1, room, file);
    /* Ctrl-Z ends the input as usual here, and so does the Ctrl-D that the prompt names. */
    CONSOLE_READCONSOLE_CONTROL keys = {sizeof keys, .dwCtrlWakeupMask = 1 << CTRL_D | 1 << CTRL_Z};
    wchar_t wide[UNITS_AT_A_TIME];
    DWORD count = room / BYTES_PER_UNIT < UNITS_AT_A_TIME ? room / BYTES_PER_UNIT : UNITS_AT_A_TIME;
    if (!ReadConsoleW(handle_of(file), wide, count, &count, &keys))
        return 0;
    count -= count && (wide[count - 1] == CTRL_D || wide[count - 1] == CTRL_Z);
    return (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, (int)count, text, (int)room, NULL, NULL);
}

void write_text(FILE *file, const char *text, size_t length) {
    wchar_t *wide = is_terminal(file) ? malloc(sizeof *wide * length) : NULL;
    if (wide) {
        int count = MultiByteToWideChar(CP_UTF8, 0, text, (int)length, wide, (int)length);
        fflush(file);
        WriteConsoleW(handle_of(file), wide, (DWORD)count, &(DWORD){0}, NULL);
    } else {
        fwrite(text, 1, length, file);
    }
    free(wide);
}

/* isatty would take NUL for a terminal. */
bool is_terminal(FILE *file) {
    return GetConsoleMode(handle_of(file), &(DWORD){0});
}

bool takes_escapes(FILE *file) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(file), &mode) &&
           SetConsoleMode(handle_of(file), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int count_cores(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

static BOOL WINAPI note_interrupt(DWORD event) {
    return event == CTRL_C_EVENT && !atomic_exchange(interrupt_flag, true);
}

void catch_interrupt(atomic_bool *flag) {
    interrupt_flag = flag;
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

#else

#include <signal.h>
#include <unistd.h>

/* A stream that is inherited as non-blocking would fail where it should wait. */
static void wait_on_standard_streams(bool waits) {
    static bool was_changed[STDERR_FILENO + 1];
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        int flags = fcntl(descriptor, F_GETFL);
        if (flags >= 0 && (waits ? flags & O_NONBLOCK : was_changed[descriptor]))
            was_changed[descriptor] =
                !fcntl(descriptor, F_SETFL, waits ? flags & ~O_NONBLOCK : flags | O_NONBLOCK);
    }
}

bool enter_platform(int *argc, char ***argv) {
    (void)argc, (void)argv;
    wait_on_standard_streams(true);
    return true;
}

void leave_platform(void) {
    wait_on_standard_streams(false);
}

FILE *open_file(const char *path) {
    return fopen(path, "rb");
}

bool is_file(const char *path) {
    return access(path, R_OK) == 0;
}

/* At a terminal, a second read would wait for a second Ctrl-D. */
size_t read_text(FILE *file, char *text, size_t room) {
    return feof(file) ? 0 : fread(text, 1, room, file);
}

void write_text(FILE *file, const char *text, size_t length) {
    fwrite(text, 1, length, file);
}

bool has_lost_reader(FILE *file) {
    (void)file;
    return errno == EPIPE;
}

bool is_terminal(FILE *file) {
    return isatty(fileno(file));
}

bool takes_escapes(FILE *file) {
    const char *terminal = getenv("TERM");
    return is_terminal(file) && !(terminal && !strcmp(terminal, "dumb"));
}

int count_cores(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

static void note_interrupt(int signal_number) {
    (void)signal_number;
    *interrupt_flag = true;
}

void catch_interrupt(atomic_bool *flag) {
    interrupt_flag = flag;
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL);
}

#endif
