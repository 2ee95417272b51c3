# `make` builds build/orchard. It never installs packages: scripts/play does that.
VERSION := 1.5.0
PREFIX ?= /usr/local
BUILD ?= build
PKG_CONFIG ?= pkg-config
NM ?= nm
OBJCOPY ?= objcopy

# The distribution's flags, or their like; CFLAGS, CPPFLAGS and LDFLAGS replace them.
distribution = $(shell DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get $1 2>/dev/null || echo $2)
ifeq ($(origin CFLAGS),undefined)
CFLAGS := $(call distribution,CFLAGS,-g -O2 -fPIE -fstack-protector-strong -Wformat -Werror=format-security)
# Fortification needs the optimiser, so it comes only with our own CFLAGS.
ifeq ($(origin CPPFLAGS),undefined)
CPPFLAGS := $(call distribution,CPPFLAGS,-D_FORTIFY_SOURCE=2)
endif
endif
ifeq ($(origin LDFLAGS),undefined)
LDFLAGS := $(call distribution,LDFLAGS,-pie -z relro -z now)
endif

# The libraries that Orchard cannot do without, each with the oldest version that will do.
TOOLKIT_LIBRARIES := x11:1.7 cairo-xlib:1.12 pangocairo:1.44 gio-2.0:2.60 libpng:1.6
NEEDED_LIBRARIES := $(TOOLKIT_LIBRARIES) sqlite3:3.37 alsa:1.0
names = $(foreach library,$1,$(firstword $(subst :, ,$(library))))
have = $(shell $(PKG_CONFIG) --exists '$(subst :, >= ,$1)' && echo yes)
TOOLKIT_PACKAGES := $(call names,$(TOOLKIT_LIBRARIES))
PACKAGES := $(call names,$(NEEDED_LIBRARIES))

ifneq ($(filter-out clean uninstall dist,$(or $(MAKECMDGOALS),all)),)
LACKING := $(firstword $(foreach library,$(NEEDED_LIBRARIES),$(if $(call have,$(library)),,$(library))))
ifneq ($(LACKING),)
$(error Orchard needs $(subst :, ,$(LACKING)) or newer, and pkg-config finds \
	$(or $(shell $(PKG_CONFIG) --modversion $(call names,$(LACKING)) 2>/dev/null),none))
endif
endif

# `make GDK_PIXBUF=no` builds without it, for BMP and PNG only. It is loaded, not linked.
GDK_PIXBUF ?= $(call have,gdk-pixbuf-2.0:2.32)
DEFINES := -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DORCHARD_VERSION='"$(VERSION)"'
ifeq ($(GDK_PIXBUF),yes)
DEFINES += -DHAVE_GDK_PIXBUF $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I gdk-pixbuf-2.0))
endif

# `make LCMS=no` builds without Little CMS, and ignores colour profiles. It is loaded, not linked.
LCMS ?= $(call have,lcms2:2.0)
ifeq ($(LCMS),yes)
DEFINES += -DHAVE_LCMS $(shell $(PKG_CONFIG) --cflags lcms2)
endif

# `make ATK=no` builds without the part for screen readers. It too is loaded, not linked.
ATK ?= $(call have,atk-bridge-2.0:2.46 atk:2.46)
ifeq ($(ATK),yes)
DEFINES += -DHAVE_ATK $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I atk-bridge-2.0 atk))
endif

WARNINGS := -Wall -Wextra -Wconversion
OWN_FLAGS := -std=c11 -pthread -Isrc $(DEFINES) \
	$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES)))
LIBRARIES := $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -lm -pthread
COMPILE = $(CC) $(OWN_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) -Wl,--as-needed $(LDFLAGS)

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c))
TOOLKIT_ICONS := $(patsubst %,art/icons/%.png,check close down left picture right up)
CATALOGUES := $(sort $(wildcard art/locale/*.po))
ASSETS := $(filter-out $(TOOLKIT_ICONS),$(sort $(wildcard art/*/*.png art/sounds/*.wav art/*.txt sql/*/*.sql sql/*/*.txt))) \
	$(CATALOGUES:%.po=$(BUILD)/%.mo)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(addprefix $(BUILD)/,asset_table.o toolkit_icons.o languages.o)
TOOLKIT_SOURCES := $(filter src/base/% src/toolkit/%,$(SOURCES))
PUBLIC_HEADERS := src/toolkit/toolkit.h \
	$(filter-out %/internals.h %/tooltip.h,$(wildcard src/toolkit/ui/*.h)) \
	$(patsubst %,src/toolkit/gfx/%.h,display_list pictures png typesetter) \
	$(filter-out $(patsubst %,src/base/%.h,asset_table catalogue library thread),$(wildcard src/base/*.h))
TOOLKIT_LIBRARY := $(BUILD)/liborchard-toolkit.a
EXAMPLES := $(patsubst docs/examples/%.c,$(BUILD)/examples/%,$(wildcard docs/examples/*.c))

.PHONY: all examples deals trail clean
.DELETE_ON_ERROR:
all: $(BUILD)/orchard

$(BUILD)/orchard: $(BUILD)/src/main.o $(OBJECTS)
	$(LINK) -o $@ $^ $(LIBRARIES)

# The library is one object, in which only what the public headers declare is global. Its parts are
# compiled without link-time optimisation, which would keep objcopy from seeing their symbols.
# The modules that toolkit.h leaves out are weak, so that a program may have those names for its own.
$(TOOLKIT_LIBRARY): $(TOOLKIT_SOURCES:%.c=$(BUILD)/library/%.o) $(BUILD)/toolkit_icons.o
	$(CC) -r -nostdlib -o $(BUILD)/library/toolkit.o $^
	cat $(PUBLIC_HEADERS) | sed 's|//.*||' | grep -oE '\w+\(|^extern .*;' | grep -oE '\w+' \
		>$(BUILD)/library/declared
	$(NM) -gP --defined-only $(BUILD)/library/toolkit.o | grep -oE '^[a-z]\w*' | \
		grep -vxFf $(BUILD)/library/declared >$(BUILD)/library/hidden
	$(OBJCOPY) --localize-symbols=$(BUILD)/library/hidden \
		--wildcard $(patsubst %,-W '%_*',calendar random worker) $(BUILD)/library/toolkit.o
	rm -f $@ && $(AR) rcs $@ $(BUILD)/library/toolkit.o

$(BUILD)/library/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(COMPILE) -fno-lto -c -o $@ $<

examples: $(EXAMPLES)
$(BUILD)/examples/%: $(BUILD)/docs/examples/%.o $(TOOLKIT_LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(shell $(PKG_CONFIG) --libs $(TOOLKIT_PACKAGES)) -lm -pthread

# Records the flags and the list of assets, so that a change of either is a reason to rebuild.
SETTINGS := $(subst ',,$(COMPILE) $(LDFLAGS) $(ASSETS))
$(shell mkdir -p $(BUILD) && { echo '$(SETTINGS)' | cmp -s - $(BUILD)/settings || echo '$(SETTINGS)' >$(BUILD)/settings; })

$(BUILD)/settings: # only `make clean all` finds it missing
	@mkdir -p $(@D) && touch $@

$(BUILD)/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

$(BUILD)/art/locale/%.mo: art/locale/%.po
	@mkdir -p $(@D)
	msgfmt --check-format --check-header --no-hash --endianness=little -o $@ $<

$(BUILD)/languages.o: scripts/languages $(CATALOGUES:%.po=$(BUILD)/%.mo) $(BUILD)/settings
	@scripts/languages $(CATALOGUES) >$(BUILD)/languages.c
	$(CC) $(OWN_FLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $(BUILD)/languages.c

# The compiler's dependency files do not list what .incbin reads, so the assets are named here.
# Link-time optimisation would part the assembler's labels from the table that uses them, and would
# look for the files again in whatever folder a program is linked.
$(BUILD)/asset_table.o: $(ASSETS)
$(BUILD)/toolkit_icons.o: $(TOOLKIT_ICONS)
$(BUILD)/asset_table.o $(BUILD)/toolkit_icons.o: $(BUILD)/%.o: scripts/embed $(BUILD)/settings
	@scripts/embed $* $(filter-out scripts/embed %/settings,$^) >$(BUILD)/$*.c
	$(CC) $(OWN_FLAGS) $(CPPFLAGS) $(CFLAGS) -fno-lto -c -o $@ $(BUILD)/$*.c

# Remakes the Café's deals, which are kept in the repository. It takes some minutes.
deals: $(addprefix $(BUILD)/art/source/,deals chapters week)
	$< levels >art/cafe-levels.txt
	for level in $$(seq 61 108); do $(word 2,$^) $$level >>art/cafe-levels.txt || exit; done
	$< >art/cafe-deals.txt
	for day in 0 1 2 3 4 5 6; do $(word 3,$^) $$day || exit; done >art/cafe-week.txt

# Finds the runs that prove the levels of Snake's trail.
trail: $(BUILD)/art/source/trail
	$< >tests/fixtures/trail-runs.txt
$(addprefix $(BUILD)/art/source/,deals chapters week trail): %: %.o $(BUILD)/orchard.a
	$(LINK) -o $@ $^

clean:
	rm -rf $(BUILD)

include scripts/package.mk tests/tests.mk

-include $(OBJECTS:.o=.d) $(BUILD)/src/main.d $(TOOLKIT_SOURCES:%.c=$(BUILD)/library/%.d) \
	$(wildcard $(BUILD)/docs/examples/*.d)
