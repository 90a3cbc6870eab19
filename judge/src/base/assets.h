/* Files built into the judge, so that an installed copy needs nothing beside it. */
#ifndef BASE_ASSETS_H
#define BASE_ASSETS_H

extern const char asset_languages[];
extern const char asset_fork_server[];
extern const char asset_fork_protocol[];
extern const char asset_manual[];
extern const char asset_template_conf[];
extern const char asset_template_readme[];
extern const char asset_template_c[];
extern const char asset_template_cpp[];
extern const char asset_template_java[];
extern const char asset_template_py[];
extern const char asset_template_rs[];

#endif
