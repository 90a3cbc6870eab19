/* The report of `scale`: time and memory against the size of the input. */
#include "report/internal.h"

enum { TIME_COLUMNS = 24, MEMORY_COLUMNS = 12 };

static bool is_question(const Plot *plot) {
    return plot->found && plot->verdict == NC;
}

static const char *conclusion(const Plot *plot) {
    if (plot->growth == NULL) {
        return "the times are too few, too short or too uneven to tell the growth";
    }
    const double seconds = plot->predicted_us / SECOND;
    const char *time = seconds < 10 ? keep_string(rounded_time((int64_t)plot->predicted_us).text)
                       : seconds < 100000 ? keep_format("%.0f s", seconds)
                                          : "more than a day";
    return keep_format("about %s: %s at the largest input%s", plot->growth, time,
                       plot->verdict == NC && !plot->found ? " that was tried" : "");
}

static void record_plot(Output *output, const Plot *plot, Text *out) {
    const TapTest test = {plot->name, "scale", !plot->found && plot->verdict != CE,
                          .skip_reason = plot->verdict == NC && !plot->found ? "not checked" : NULL,
                          .with_fields = true};
    Record record = record_begin(output, test, out);
    record_verdict(&record, plot->verdict);
    if (plot->found) {
        record_value(&record, "found", "true");
    }
    record_string(&record, "suspected", is_question(plot) ? verdict_name(plot->suspected) : NULL);
    record_site(&record, plot->site);
    record_string(&record, "growth", plot->growth);
    if (plot->growth != NULL) {
        record_value(&record, "predicted_ms", "%.1f", MIN(plot->predicted_us, 1e18) / MILLISECOND);
    }
    const bool sums_up =
        plot->message == NULL && output->format == FORMAT_TAP; /* it has no points */
    record_string(&record, "message", sums_up ? conclusion(plot) : plot->message);
    record_string(&record, "fault", plot->fault);
    record_string(&record, "caveat", plot->caveat);
    record_string(&record, "kept", plot->kept);
    Text items = {0};
    for (size_t i = 0; i < plot->point_count; i++) {
        const PlotPoint *point = &plot->points[i];
        Record item = record_begin_item(i, &items);
        record_value(&item, "n", "%.0f", point->n);
        record_value(&item, "input_bytes", "%" PRId64, point->input_bytes);
        record_value(&item, "cpu_ms", "%.3f", (double)point->cpu_us / MILLISECOND);
        record_value(&item, "memory_kib", "%" PRId64, point->memory_bytes / KIB(1));
        record_verdict(&item, point->verdict);
        record_end(&item);
    }
    record_list(&record, "points", &items);
    record_end(&record);
}

/* A bar that ends at the limit's mark when the amount is the limit. */
static void write_bar(Text *out, Amount label, int64_t amount, int64_t limit, int columns) {
    char bar[TIME_COLUMNS + 1] = {0};
    const int64_t filled = MIN((amount * columns + limit / 2) / limit, columns);
    memset(bar, '#', (size_t)filled);
    text_printf(out, "  %9s ", label.text);
    paint(out, amount > limit ? RED : 5 * amount > 4 * limit ? YELLOW : GREEN, bar);
    text_printf(out, "%*s%c", columns - (int)filled, "", amount > limit ? '>' : '|');
}

static void write_points(Text *out, const Plot *plot) {
    const Limits *limits = &plot->limits;
    text_printf(out, "%12s  %9s %*s  %9s %*s\n", plot->unit, "time", TIME_COLUMNS + 1,
                keep_format("limit %s", exact_time(limits->cpu_us).text), "memory",
                MEMORY_COLUMNS + 1, exact_size(limits->memory_bytes).text);
    for (const PlotPoint *point = plot->points; point < plot->points + plot->point_count; point++) {
        text_printf(out, point->n < 1e12 ? "%12.0f" : "%12.2g", point->n);
        write_bar(out, rounded_time(point->cpu_us), point->cpu_us, limits->cpu_us, TIME_COLUMNS);
        write_bar(out, rounded_size(point->memory_bytes), point->memory_bytes, limits->memory_bytes,
                  MEMORY_COLUMNS);
        if (point->verdict != AC) {
            text_printf(out, " %s", verdict_name(point->verdict));
        }
        text_put_char(out, '\n');
    }
}

static void write_plot(Text *out, const Plot *plot) {
    if (plot->verdict != CE) {
        write_points(out, plot);
    }
    write_verdict(out, plot->verdict);
    text_printf(out, " %s", visible(plot->name));
    write_site(out, plot->site);
    text_put(out, "  ");
    if (plot->verdict == CE) {
        write_compile_error(out, plot->message, false);
        return;
    }
    text_printf(out, "%s\n      ", conclusion(plot));
    if (is_question(plot)) {
        text_printf(out, "perhaps %s: ", verdict_name(plot->suspected));
    }
    if (plot->message != NULL) {
        text_printf(out, "%s\n", visible(plot->message));
    } else {
        text_printf(out, "the %slargest input is within the limits; answers were not checked\n",
                    plot->by_spec ? "" : "generator's ");
    }
    write_note(out, plot->suspected == RE ? "where it fails" : "likely cause", plot->fault);
    write_note(out, is_question(plot) ? "check by eye" : "warning", plot->caveat);
    if (plot->kept != NULL) {
        text_printf(out, "      its input: cat %s\n", shell_word(plot->kept));
    }
}

void plot_report(const Plot *plot, Format format) {
    Output output = {.format = format};
    Text out = {0};
    output_begin(&output, NULL, &out);
    if (format == FORMAT_TEXT) {
        write_plot(&out, plot);
    } else {
        record_plot(&output, plot, &out);
    }
    output_end(&output, NULL, &out);
    print_text(&out);
    print_flush();
}
