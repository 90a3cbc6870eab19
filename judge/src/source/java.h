/* The class names that Java's tools insist on. */
#ifndef SOURCE_JAVA_H
#define SOURCE_JAVA_H

typedef struct {
    const char *file_class; /* the public class, after which the file must be named */
    const char *main_class; /* the one with a main method, with its package */
} JavaClasses;

JavaClasses java_classes(const char *source);

#endif
