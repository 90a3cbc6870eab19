/* Times in microseconds and sizes in bytes, as people type and read them. */
#ifndef BASE_UNITS_H
#define BASE_UNITS_H

#include <stdbool.h>
#include <stdint.h>

enum { MILLISECOND = 1000, SECOND = 1000000 };
#define SECONDS(count) ((int64_t)(count)*SECOND)
#define KIB(count) ((int64_t)(count)*1024)
#define MIB(count) (KIB(count) * 1024)
#define GIB(count) (MIB(count) * 1024)

/* Each reads a number and a unit, with or without a blank between, and returns where they end, or
 * NULL. A bare number is seconds or MiB. Amounts too large to hold come out as INT64_MAX. */
const char *scan_time(const char *text, int64_t *us);
const char *scan_size(const char *text, int64_t *bytes);

typedef struct {
    char text[32];
} Amount;

/* A limit, exactly and in a form that scan_time and scan_size read: "1.5 s", "65000 KiB". */
Amount exact_time(int64_t us);
Amount exact_size(int64_t bytes);
/* A measurement, rounded: "0.4 ms", "30.6 MiB". */
Amount rounded_time(int64_t us);
Amount rounded_size(int64_t bytes);

#endif
