# The Makefile's part for installing and packaging.
.PHONY: install install-toolkit uninstall deb dist

SHARE := $(DESTDIR)$(PREFIX)/share
ICONS := $(SHARE)/icons/hicolor
METAINFO := $(SHARE)/metainfo/games.orchard.Orchard.metainfo.xml

install: $(BUILD)/orchard
	install -Dm755 $(BUILD)/orchard "$(DESTDIR)$(PREFIX)/bin/orchard"
	install -Dm644 docs/orchard.6 "$(SHARE)/man/man6/orchard.6"
	install -Dm644 art/orchard.desktop "$(SHARE)/applications/orchard.desktop"
	install -Dm644 art/orchard.svg "$(ICONS)/scalable/apps/orchard.svg"
	install -Dm644 art/items/apple.2.png "$(ICONS)/192x192/apps/orchard.png"
	install -Dm644 art/items/apple.4.png "$(ICONS)/64x64/apps/orchard.png"
	install -Dm644 art/orchard.bash "$(SHARE)/bash-completion/completions/orchard"
	sed 's|@VERSION@|$(VERSION)|' art/orchard.metainfo.xml | \
		install -Dm644 /dev/stdin "$(METAINFO)"

TOOLKIT_DOCS := $(SHARE)/doc/orchard-toolkit

install-toolkit: $(TOOLKIT_LIBRARY)
	install -Dm644 $< "$(DESTDIR)$(PREFIX)/lib/$(notdir $<)"
	for header in $(PUBLIC_HEADERS:src/%=%); do \
		install -Dm644 src/$$header "$(DESTDIR)$(PREFIX)/include/orchard-toolkit/$$header" || exit; done
	install -Dm644 docs/toolkit.md "$(TOOLKIT_DOCS)/toolkit.md"
	install -Dm644 -t "$(TOOLKIT_DOCS)/examples" docs/examples/*.c
	sed 's|@PREFIX@|$(abspath $(PREFIX))|; s|@VERSION@|$(VERSION)|; s|@PACKAGES@|$(TOOLKIT_PACKAGES)|' \
		scripts/orchard-toolkit.pc | install -Dm644 /dev/stdin "$(DESTDIR)$(PREFIX)/lib/pkgconfig/orchard-toolkit.pc"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/orchard" "$(SHARE)/man/man6/orchard.6" \
		"$(SHARE)/applications/orchard.desktop" "$(ICONS)/scalable/apps/orchard.svg" \
		"$(ICONS)/192x192/apps/orchard.png" "$(ICONS)/64x64/apps/orchard.png" \
		"$(SHARE)/bash-completion/completions/orchard" "$(METAINFO)"

DEB_FOLDER ?= $(BUILD)
deb: $(BUILD)/orchard
	rm -rf $(DEB_FOLDER)/deb
	$(MAKE) -o $< install DESTDIR=$(DEB_FOLDER)/deb/debian/orchard PREFIX=/usr
	scripts/deb $(DEB_FOLDER)/deb $(VERSION)

dist:
	tar --create --gzip --file $(BUILD)/orchard-$(VERSION).tar.gz --transform 's,^,orchard-$(VERSION)/,' \
		--owner 0 --group 0 --numeric-owner --sort name --exclude __pycache__ \
		Makefile README.md LICENSE .ci .clang-format .clang-tidy .flake8 .gitignore art docs scripts sql src tests
