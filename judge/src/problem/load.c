#include "problem/load.h"

#include "compile/language.h"
#include "os/paths.h"
#include "problem/loose.h"
#include "problem/package_load.h"
#include "problem/set.h"

Error problem_load(Problem *problem, Assignments flags, const Watchlist *watchlist) {
    TRY(languages_load());
    TRY(package_locate(problem));
    problem->settings = settings_default();
    if (problem->package != NULL) {
        TRY(package_load(problem, watchlist));
    } else {
        (problem->folder != NULL ? set_load : loose_load)(problem, watchlist);
    }
    watchlist_add(watchlist, problem->settings_file);
    if (path_exists(problem->settings_file)) {
        TRY(settings_read(&problem->settings, problem->settings_file));
    } else {
        problem->settings_file = NULL;
    }
    for (size_t i = 0; i < flags.count; i++) {
        TRY(settings_assign(&problem->settings, flags.items[i]));
    }
    package_finish(problem);
    return NULL;
}
