#include "os/os.h"

const char *path_join(const char *folder, const char *name) {
    if (name[0] == '/' || same_string(folder, ".")) {
        return keep_string(name);
    }
    return keep_format("%s%s%s", folder, ends_with(folder, "/") ? "" : "/", name);
}

const char *path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash == NULL ? "." : keep_bytes(path, MAX((size_t)(slash - path), 1)); /* "/" stays */
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash == NULL ? path : slash + 1;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot == NULL ? "" : dot + 1;
}

const char *path_stem(const char *path) {
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot == NULL ? name : keep_bytes(name, (size_t)(dot - name));
}

const char *path_absolute(const char *path) {
    char resolved[PATH_MAX];
    if (path_is_folder(path) && realpath(path, resolved) != NULL) {
        return keep_string(resolved);
    }
    if (realpath(path_folder(path), resolved) != NULL) {
        return path_join(resolved, path_name(path));
    }
    return getcwd(resolved, sizeof resolved) != NULL ? path_join(resolved, path) : path;
}

const char *path_real(const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) != NULL ? keep_string(resolved) : path;
}

const char *path_shortest(const char *path) {
    char here[PATH_MAX];
    if (getcwd(here, sizeof here) == NULL || !starts_with(path, here)) {
        return path;
    }
    const char *rest = path + strlen(here);
    if (*rest == '\0') {
        return ".";
    }
    return *rest == '/' ? rest + 1 : path;
}

bool path_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool path_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_program(const char *path) {
    return access(path, X_OK) == 0 && path_is_file(path);
}

static const char *program_at(const char *path) {
    if (!path_is_program(path)) {
        return NULL;
    }
    return path[0] == '/' ? path : path_absolute(path);
}

const char *find_program(const char *name) {
    if (strchr(name, '/') != NULL) {
        return program_at(name);
    }
    const char *search = environment_value("PATH");
    for (char *rest = keep_string(search != NULL ? search : "/usr/bin:/bin"); rest != NULL;) {
        const char *folder = strsep(&rest, ":");
        const char *path = program_at(keep_format("%s/%s", *folder != '\0' ? folder : ".", name));
        if (path != NULL) {
            return path;
        }
    }
    return NULL;
}

const char *environment_value(const char *name) {
    const char *value = getenv(name);
    return value != NULL && *value != '\0' ? value : NULL;
}

static const char *user_folder(const char *own_variable, const char *xdg_variable,
                               const char *below_home) {
    const char *own = environment_value(own_variable);
    const char *xdg = environment_value(xdg_variable);
    const char *home = environment_value("HOME");
    if (own != NULL) {
        return own;
    }
    if (xdg != NULL) {
        return path_join(xdg, "judge");
    }
    return home != NULL ? path_join(home, below_home) : NULL;
}

const char *config_folder(void) {
    return user_folder("JUDGE_CONFIG", "XDG_CONFIG_HOME", ".config/judge");
}

const char *cache_folder(void) {
    return user_folder("JUDGE_CACHE", "XDG_CACHE_HOME", ".cache/judge");
}

const char *state_folder(void) {
    return user_folder("JUDGE_STATE", "XDG_STATE_HOME", ".local/state/judge");
}

const char *temporary_folder(void) {
    const char *folder = environment_value("TMPDIR");
    return folder != NULL ? folder : "/tmp";
}
