# The tests' part of the Makefile. Each kind of build has a folder of its own under build/.
PYTEST := /usr/bin/python3 -B -m pytest -p no:cacheprovider -q
SANITIZE := -gline-tables-only -O1 -fno-omit-frame-pointer -fno-sanitize-recover=all
UNIT_TESTS := $(patsubst %.c,%,$(wildcard tests/rules/*.c tests/unit/*.c tests/ui/*.c))
FUZZERS := $(patsubst %.c,%,$(wildcard tests/fuzz/*.c))
PRELOADS := $(patsubst %.c,$(BUILD)/%.so,$(wildcard tests/e2e/*.c))
FUZZ_SECONDS ?= 300
END_TO_END ?= tests/e2e

.PHONY: check test-programs unit-programs unit-tests end-to-end-tests fuzzers fuzz kill-test monkey
.PHONY: address-build thread-build fuzz-build plain-png-build library-programs library-tests
.PHONY: fifth-game preloads relinked strict-clang strict-musl tidy
.SECONDARY:

test-programs: library-programs thread-build fuzz-build
library-programs: unit-programs examples preloads plain-png-build
preloads: $(PRELOADS)
unit-programs: all $(UNIT_TESTS:%=$(BUILD)/%)
fuzzers: $(FUZZERS:%=$(BUILD)/%)

address-build:
	$(MAKE) BUILD=build/address CC=clang CFLAGS='$(SANITIZE) -fsanitize=address,undefined' unit-programs fifth-game
thread-build:
ifeq ($(shell getconf LONG_BIT),64) # elsewhere the monkey reports the skip
	$(MAKE) BUILD=build/thread CC=clang CFLAGS='$(SANITIZE) -fsanitize=thread'
endif
fuzz-build: address-build
	$(MAKE) BUILD=build/fuzz CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link,address,undefined' fuzzers

# As after `make GDK_PIXBUF=no LCMS=no ATK=no`. Only the files that can tell are compiled again.
OPTIONAL := $(patsubst %.c,build/plain-png/%.o,$(shell grep -l HAVE_ $(SOURCES)))
plain-png-build: build/plain-png/orchard build/plain-png/tests/unit/pictures
build/plain-png/%.o: %.c build/%.o
	@mkdir -p $(@D)
	$(filter-out -DHAVE_%,$(COMPILE)) -DCMOCKA_DISABLE_DEPRECATION_WARNINGS -c -o $@ $<
build/plain-png/orchard: build/src/main.o $(OPTIONAL) build/orchard.a
	$(LINK) -o $@ $^ $(LIBRARIES)
build/plain-png/tests/unit/pictures: %: %.o $(OPTIONAL) build/orchard.a
	$(LINK) -o $@ $^ -lcmocka $(LIBRARIES)

# Orchard and two of its suites with docs/examples/lights as a fifth game, which is added to a copy
# of the table of games.
FIFTH_TESTS := tests/unit/games tests/unit/sessions
FIFTH := $(BUILD)/fifth/games.o $(patsubst %.c,$(BUILD)/%.o,$(wildcard docs/examples/lights/*.c))
fifth-game: $(addprefix $(BUILD)/fifth/,orchard $(FIFTH_TESTS))
$(BUILD)/fifth/games.o: src/games/games.c $(BUILD)/src/games/games.o
	@mkdir -p $(@D)
	sed 's/GAME(cafe)/& GAME(lights)/' $< >$(@D)/games.c
	$(COMPILE) -c -o $@ $(@D)/games.c
$(BUILD)/fifth/orchard: $(BUILD)/src/main.o $(FIFTH) $(BUILD)/orchard.a
	$(LINK) -o $@ $^ $(LIBRARIES)
$(BUILD)/fifth/tests/%: $(BUILD)/tests/%.o $(FIFTH) $(BUILD)/orchard.a
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ -lcmocka $(LIBRARIES)

$(BUILD)/orchard.a: $(OBJECTS)
	rm -f $@ && $(AR) rcs $@ $^

# cmocka 2 frowns on assert_in_range, and Debian 12's has nothing in its place.
$(UNIT_TESTS:%=$(BUILD)/%.o): OWN_FLAGS += -DCMOCKA_DISABLE_DEPRECATION_WARNINGS

# The rules are linked with no library, which proves that they need none.
$(BUILD)/tests/rules/%: $(BUILD)/tests/rules/%.o $(BUILD)/orchard.a
	$(LINK) -o $@ $^ -lcmocka
$(BUILD)/tests/unit/%: $(BUILD)/tests/unit/%.o $(BUILD)/orchard.a
	$(LINK) -o $@ $^ -lcmocka $(LIBRARIES)
$(BUILD)/tests/ui/%: $(BUILD)/tests/ui/%.o $(BUILD)/orchard.a
	$(LINK) -o $@ $^ -lcmocka $(LIBRARIES)
# The readers guide the fuzzers. What else they call comes from the sanitized build.
READERS := $(wildcard $(addprefix src/,base/*.c model/transcript.c model/stacks.c model/recipes.c \
	audio/mixer.c media/bmp*.c media/wav.c \
	media/container.c games/inventory/cells.c games/puzzle/notation.c games/cafe/deals.c \
	games/cafe/cafe.c games/cafe/order.c games/cafe/stuck.c shell/code.c))
$(BUILD)/tests/fuzz/%: $(BUILD)/tests/fuzz/%.o $(READERS:%.c=$(BUILD)/%.o) build/address/orchard.a
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBRARIES)
$(BUILD)/tests/e2e/%.so: tests/e2e/%.c
	@mkdir -p $(@D)
	$(CC) $(OWN_FLAGS) -shared -fPIC -Wl,--as-needed -o $@ $< -lasound

check: unit-programs
	ORCHARD_SAMPLE=1 $(MAKE) -s -j$$(nproc) --output-sync $(UNIT_TESTS:%=run/build/%)
unit-tests: $(UNIT_TESTS:%=run/build/address/%) $(UNIT_TESTS:%=run/build/%) \
	$(FIFTH_TESTS:%=run/build/address/fifth/%) run/build/plain-png/tests/unit/pictures
run/build/address/%: export ORCHARD_SAMPLE = 1
run/%:
	echo $*; LSAN_OPTIONS=suppressions=tests/leaks.txt:print_suppressions=0 $*

end-to-end-tests:
	$(PYTEST) -n $$((2 * $$(nproc))) --maxprocesses 8 -rs $(END_TO_END)

# What another release of the system's libraries could change. scripts/test-root runs these in CI.
LIBRARY_TESTS := pictures decoder album saves migration languages keyboards reader inventory
library-tests: $(addprefix run/build/,$(filter-out tests/rules/%,$(UNIT_TESTS)))
	ORCHARD_SANITIZED=build/orchard $(MAKE) end-to-end-tests END_TO_END='$(LIBRARY_TESTS:%=tests/e2e/test_%.py)'

fuzz: all fuzz-build
	/usr/bin/python3 -B tests/fuzz/seeds.py build/fuzz/corpus
	printf '%s\n' $(notdir $(FUZZERS)) | xargs -P $$(nproc) -I@ sh -c \
		'build/fuzz/tests/fuzz/@ -max_total_time=$(FUZZ_SECONDS) -timeout=60 -artifact_prefix=build/fuzz/@- \
			build/fuzz/corpus/@ 2>build/fuzz/@.log || { tail -n 40 build/fuzz/@.log; exit 1; }; \
		echo "fuzz @: $$(tail -n 1 build/fuzz/@.log)"'

.PHONY: bench
bench: all $(addprefix $(BUILD)/tests/bench/,probe floor solver cafe rival)
	PYTHONPATH=tests/e2e /usr/bin/python3 -B tests/bench/bench.py $(BENCH)
$(BUILD)/tests/bench/probe: $(BUILD)/tests/bench/probe.o $(BUILD)/orchard.a
	$(LINK) -o $@ $^ $(shell $(PKG_CONFIG) --silence-errors --libs x11 xdamage xtst xres)
$(BUILD)/tests/bench/floor: $(BUILD)/tests/bench/floor.o
	$(LINK) -o $@ $^ $(LIBRARIES) -Wl,--no-as-needed $(filter -lasound,$(LIBRARIES))
$(addprefix $(BUILD)/tests/bench/,solver cafe rival): %: %.o $(BUILD)/orchard.a
	$(LINK) -o $@ $^

# The long forms of two tests.
kill-test: all
	ORCHARD_KILLS=1000 $(PYTEST) -n $$(nproc) tests/e2e -k kill_9
monkey: all $(PRELOADS) address-build thread-build
	ORCHARD_MONKEY_STEPS=100000 $(PYTEST) -n $$(nproc) -rP tests/e2e/test_monkey.py

EXAMPLE_SOURCES := $(wildcard docs/examples/*.c docs/examples/*/*.c)
strict-clang: $(addprefix strict-clang/,src/main.c $(SOURCES) $(EXAMPLE_SOURCES))
strict-clang/%:
	clang -fsyntax-only $(OWN_FLAGS) $(WARNINGS) -Werror $*
# The other libraries' headers lie among glibc's, so those folders are searched after musl's own.
MULTIARCH = /usr/include/$(shell $(CC) -print-multiarch)
strict-musl: $(addprefix strict-musl/,src/main.c $(SOURCES))
strict-musl/%:
	musl-gcc -fsyntax-only $(subst -isystem $(MULTIARCH),,$(OWN_FLAGS)) $(WARNINGS) -Werror \
		-idirafter /usr/include -idirafter $(MULTIARCH) $*
relinked: $(BUILD)/src/main.o $(OBJECTS)
	$(LINK) -flto-partition=$(PARTITION) -o $(BUILD)/orchard-relinked $^ $(LIBRARIES)
tidy: $(addprefix tidy/,src/main.c $(SOURCES) $(EXAMPLE_SOURCES) $(wildcard art/source/*.c tests/*/*.c))
tidy/%:
	clang-tidy --quiet $* -- $(OWN_FLAGS) 2>/dev/null

-include $(wildcard $(BUILD)/tests/*/*.d $(BUILD)/docs/examples/*/*.d)
