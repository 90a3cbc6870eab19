/* The class names that Java's tools insist on. */
#ifndef COMPILE_JAVA_H
#define COMPILE_JAVA_H

typedef struct {
    const char *file_class; /* the public class, after which the file must be named */
    const char *main_class; /* the one with a main method, with its package */
} JavaClasses;

JavaClasses java_classes(const char *source);

#endif
