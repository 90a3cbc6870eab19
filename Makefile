# Builds build/judge and calls it. `make help` lists the targets.

MAKEFLAGS += --no-builtin-rules
PREFIX ?= /usr/local
JUDGE := build/judge

ENGINE_FLAGS := -std=c11 -D_GNU_SOURCE -pthread -Ijudge/src -Ijudge/share
SANITIZE := -g -fsanitize=address,undefined -fno-sanitize-recover=all
ASSETS := $(filter-out %/spec_validator.c,$(wildcard judge/share/*.* judge/share/*/*.* judge/share/*/*/*.*))

# Each folder is one translation unit, so its headers are read once. Only the folders that go
# through large inputs are optimised, unless CFLAGS says otherwise; they come first, being slowest.
OPTIMISED := spec markup import/page function check base format
FOLDERS := $(patsubst judge/src/%/,%,$(sort $(dir $(wildcard judge/src/*/*.c judge/src/*/*/*.c))))
FOLDERS := $(OPTIMISED) $(filter-out $(OPTIMISED),$(FOLDERS))
OBJECTS := $(FOLDERS:%=build/objects/%.o)
SANITIZED := $(FOLDERS:%=build/sanitized/%.o)
DRIVERS := $(patsubst judge/tests/drivers/%.c,build/sanitized/%,$(wildcard judge/tests/drivers/*.c))

# Values reach the recipes through the environment, so a name may hold any character. Only the
# command line counts: P or SRC may be in the environment for some other reason.
given = $(if $(filter command line,$(origin $1)),$(value $1))
export MAKE_PROBLEM := $(call given,P)
export MAKE_SOURCE := $(call given,SRC)
export MAKE_TO := $(call given,TO)
export MAKE_ROOT := $(value DESTDIR)$(patsubst ~/%,$(HOME)/%,$(value PREFIX))
unexport P SRC TO PREFIX DESTDIR
ARGUMENTS = $${MAKE_SOURCE:+--source "$$MAKE_SOURCE"} $${MAKE_TO:+--to "$$MAKE_TO"} \
	$(call given,ARGS) -- $${MAKE_PROBLEM:+"$$MAKE_PROBLEM"}

# Writing beside the target and renaming lets two makes run at once.
INTO_TARGET = -o $@.$$$$ && mv -f $@.$$$$ $@
INTO_OBJECT = -MMD -MP -MT $@ -MF $@.$$$$.d $(addprefix -include ,$(wildcard judge/src/$*/*.c)) \
	-c -x c /dev/null $(INTO_TARGET) && mv -f $@.$$$$.d $@.d

.PHONY: all judge verify stress submit new test bench lint install uninstall clean help

# A second make builds on every core, while the goals of this one stay in their order.
all: ## build build/judge
	@$(MAKE) --silent --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(nproc)) $(JUDGE)

judge: all ## judge every problem, or P=NAME, or your own attempt: P=NAME SRC=my.cpp
	@$(JUDGE) test $(ARGUMENTS)

verify: all ## check the problems themselves, or P=NAME
	@$(JUDGE) verify $(ARGUMENTS)

stress: all ## find and shrink a failing input: P=NAME [SRC=my.cpp]
	@$(JUDGE) stress $(ARGUMENTS)

submit: all ## write the file for the real judge: P=NAME [SRC=my.cpp] [TO=kattis]
	@$(JUDGE) export $(ARGUMENTS)

new: all ## start a problem: P=NAME
	@$(JUDGE) new $(ARGUMENTS)

test: ## run the bats harness, as ./run_tests.sh does
	@./run_tests.sh

bench: all ## measure the judge against its baselines
	@judge/bench/run.sh $(call given,ARGS)

lint: ## check format, warnings, layers and scripts
	@judge/tests/lint.sh

install: all ## install judge, its manual and its completion: [PREFIX=/usr/local] [DESTDIR=]
	@judge/share/install.sh install "$$MAKE_ROOT"

uninstall: ## remove what install wrote
	@judge/share/install.sh uninstall "$$MAKE_ROOT"

clean: ## remove build/
	rm -rf build

help: ## show this list
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile | expand -t 11
	@echo "ARGS='...' adds flags; 'build/judge --help' lists them."

$(JUDGE): $(OBJECTS)
	@$(CC) $(CFLAGS) $(LDFLAGS) -pthread $^ $(INTO_TARGET)

build/objects:
	@echo "building $(JUDGE)" >&2
	@mkdir -p $@

.SECONDEXPANSION:
build/objects/%.o: $$(wildcard judge/src/$$*/*.c) Makefile | build/objects
	@mkdir -p $(@D)
	@$(CC) $(ENGINE_FLAGS) $(OPTIMISE) $(CPPFLAGS) $(CFLAGS) $(INTO_OBJECT)

$(OPTIMISED:%=build/objects/%.o): OPTIMISE := -O1
build/objects/check.o: OPTIMISE := -O2 # counting newlines needs vector instructions

# The judge carries the files of judge/share/ inside it.
comma := ,
build/%/base.o: ENGINE_FLAGS += -DSHARED_FILES='"$(subst $() ,$(comma),$(ASSETS:judge/share/%=%))"'
build/objects/base.o build/sanitized/base.o: $(ASSETS)

# The validator of a Kattis export is these files as one, headers first. It is linked here once, so
# that a file which it lacks fails this build, and not a user's.
VALIDATOR := $(addprefix judge/src/base/,base.h memory.c text.c escape.c hash.c) \
	$(addprefix judge/src/spec/,spec.h internal.h reader.h bounds.c lexer.c build.c clauses.c number.c arithmetic.c \
		row.c layout.c types.c properties.c constraints.c derive.c parse.c content.c write.c \
		scan.c validate.c) \
	judge/share/spec_validator.c
build/objects/export.o build/sanitized/export.o: build/objects/validator.c
build/objects/validator.c: $(VALIDATOR) Makefile | build/objects
	@{ echo '#define _GNU_SOURCE 1'; grep -hv '^#include "' $(VALIDATOR); } >$@.$$$$ && \
		echo 'const char spec_text[] = "";' | $(CC) -pthread -include $@.$$$$ -x c - -o $(@:.c=) && \
		mv -f $@.$$$$ $@

# For the harness: the engine, and the drivers that test its parts, under ASan and UBSan.
build/sanitized/%.o: $$(wildcard judge/src/$$*/*.c) Makefile
	@mkdir -p $(@D)
	@$(CC) $(ENGINE_FLAGS) $(SANITIZE) $(INTO_OBJECT)

build/sanitized/judge: $(SANITIZED)
	@$(CC) $(SANITIZE) -pthread $^ $(INTO_TARGET)

$(DRIVERS): build/sanitized/%: judge/tests/drivers/%.c $(filter-out build/sanitized/commands.o,$(SANITIZED))
	@$(CC) $(ENGINE_FLAGS) $(SANITIZE) $^ $(INTO_TARGET)

-include $(wildcard $(OBJECTS:=.d) $(SANITIZED:=.d))
