/* Included by a copy of a solution in C or C++, to learn which unset memory its output depends on.
 *
 * Locals and blocks of the heap are counted as they come to be. The first $JUDGE_CLEARED of them
 * are cleared. The others keep their pattern, which is negative, or get a positive one if
 * $JUDGE_POSITIVE is set. $JUDGE_REPORTED clears one fewer, and reports that one and its first
 * read. No header is included, as the solution may set macros before its own. */
#ifdef __cplusplus
extern "C" {
#endif

char *judge_getenv(const char *name) __asm__("getenv");
void judge_exit(int status) __asm__("_exit");
long judge_atol(const char *digits) __asm__("atol");
void __sanitizer_report_error_summary(const char *line);
void __sanitizer_print_stack_trace(void);
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, __SIZE_TYPE__),
                                              void (*)(const volatile void *));

enum { JUDGE_LOCAL_BYTE = 0xfe, JUDGE_BLOCK_BYTE = 0xbe, JUDGE_POSITIVE_BYTE = 0x77 };

static long judge_left;
static const char *judge_reports;
static const char *judge_is_positive;
static const unsigned char *judge_watched;
static __SIZE_TYPE__ judge_watched_size;
static unsigned char judge_watched_byte;

#define JUDGE_UNCHECKED __attribute__((used, no_sanitize_address)) static

JUDGE_UNCHECKED void judge_see_read(const unsigned char *bytes, __SIZE_TYPE__ size) {
    if ((__SIZE_TYPE__)bytes - (__SIZE_TYPE__)judge_watched >= judge_watched_size) {
        return;
    }
    while (size > 0 && bytes[size - 1] == judge_watched_byte) {
        size--;
    }
    if (size == 0) {
        __sanitizer_report_error_summary("JudgeRead");
        __sanitizer_print_stack_trace();
        judge_exit(1);
    }
}

/* Under the language's watch-flags, GCC calls these in place of AddressSanitizer's own. */
#ifndef __clang__
#define JUDGE_LOAD(size)                                                                           \
    JUDGE_UNCHECKED void judge_load##size(const void *at) __asm__("__asan_load" #size);            \
    JUDGE_UNCHECKED void judge_load##size(const void *at) {                                        \
        judge_see_read((const unsigned char *)at, size);                                           \
    }
JUDGE_LOAD(1)
JUDGE_LOAD(2)
JUDGE_LOAD(4)
JUDGE_LOAD(8)
#endif

enum JudgeFate { JUDGE_LEFT_ALONE, JUDGE_TO_CLEAR, JUDGE_TO_REPORT };

/* The first byte tells a block of malloc's from one of calloc's. */
JUDGE_UNCHECKED enum JudgeFate judge_count(unsigned char *bytes, __SIZE_TYPE__ size,
                                           unsigned char pattern) {
    if (judge_left > 0 && (--judge_left > 0 || !judge_reports)) {
        return JUDGE_TO_CLEAR;
    }
    if (judge_reports && !judge_watched) {
        judge_watched = bytes;
        judge_watched_size = size;
        judge_watched_byte = pattern;
        return JUDGE_TO_REPORT;
    }
    if (judge_reports && bytes < judge_watched + judge_watched_size &&
        judge_watched < bytes + size) {
        judge_exit(1); /* its place has gone to another, and only a library has read it */
    }
    if (judge_is_positive && size > 0 && bytes[0] == pattern) {
        __builtin_memset(bytes, JUDGE_POSITIVE_BYTE, size);
    }
    return JUDGE_LEFT_ALONE;
}

/* A constructor may have set some members, so only words that still hold GCC's pattern change. */
JUDGE_UNCHECKED void judge_clear_local(const volatile void *local, __SIZE_TYPE__ size,
                                       const char *report) {
    unsigned char *bytes = (unsigned char *)local;
    const enum JudgeFate fate = judge_count(bytes, size, JUDGE_LOCAL_BYTE);
    __SIZE_TYPE__ at;
    for (at = 0; at < size && fate == JUDGE_TO_CLEAR; at += 4) {
        const __SIZE_TYPE__ length = size - at < 4 ? size - at : 4;
        __SIZE_TYPE__ unset = 0;
        while (unset < length &&
               (bytes[at + unset] == JUDGE_LOCAL_BYTE || bytes[at + unset] == 0)) {
            unset++;
        }
        __builtin_memset(bytes + at, 0, unset == length ? length : 0);
    }
    if (fate == JUDGE_TO_REPORT) {
        __sanitizer_report_error_summary(report);
    }
}

static void judge_clear_block(const volatile void *block, __SIZE_TYPE__ size) {
    const enum JudgeFate fate = judge_count((unsigned char *)block, size, JUDGE_BLOCK_BYTE);
    if (fate == JUDGE_TO_CLEAR) {
        __builtin_memset((void *)block, 0, size);
    } else if (fate == JUDGE_TO_REPORT) {
        __sanitizer_report_error_summary(
            "JudgeUnset: memory from this allocation is used before it is set");
        __sanitizer_print_stack_trace();
    }
}

static void judge_ignore_block(const volatile void *block) {
    (void)block;
}

__attribute__((constructor(101))) static void judge_start_clearing(void) {
    const char *count;
    judge_reports = judge_getenv("JUDGE_REPORTED");
    judge_is_positive = judge_getenv("JUDGE_POSITIVE");
    count = judge_reports ? judge_reports : judge_getenv("JUDGE_CLEARED");
    judge_left = count ? judge_atol(count) : 0;
    __sanitizer_install_malloc_and_free_hooks(judge_clear_block, judge_ignore_block);
}

#ifdef __cplusplus
}
#endif

/* A register has no address. */
#ifdef __cplusplus
#define register
#else
#define register auto
#endif

/* One more declarator, which fits after that of any local: in a list, in a `for`, of a VLA. */
#define JUDGE_CLEAR(local, place)                                                                  \
    , *judge_after_##local =                                                                       \
          (__typeof__(judge_after_##local))(judge_clear_local(                                     \
                                                &local, sizeof local,                              \
                                                "JudgeUnset: '" #local                             \
                                                "' is used before it is set\n" __FILE__ place),    \
                                            0L)
