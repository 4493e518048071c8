PREFIX ?= /usr/local
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
GO_BUILD = go build -trimpath -tags site -ldflags='-s -w -X main.version=$(VERSION)'
GOLANGCI = .tools/golangci-lint-v2.15.0
GO_PACKAGES = ./cmd/... ./engine/... ./internal/...
PARSER = internal/runner/cpp/treesitter/wasm
EXE = $(shell go env GOEXE)

.PHONY: run build site extras parser tools edge test test-go test-web test-browsers lint bench readme pictures install release clean

run: build
	@bin/kankan$(EXE) serve

build: site
	@$(GO_BUILD) -o bin/kankan$(EXE) ./cmd/kankan

# go:embed reads only below its own package, so the compressed copy goes there.
# With -trimpath the builder and the binary share their compiled packages.
site: extras
	@go run -trimpath ./internal/cmd/buildsite dist cmd/kankan/dist

# The Python runner, the GIF encoder, and the C++ compiler and parser. Without npm the build says what it left out.
extras:
	@if command -v npm >/dev/null; then $(MAKE) -s web/node_modules/.extras || true; fi
	@$(MAKE) -s parser 2>/dev/null || echo 'npm packages not found: built without the C++ parser, so C++ is judged but not watched'

# Like the site, the C++ parser is copied to where go:embed can read it.
parser:
	@cp web/node_modules/web-tree-sitter/web-tree-sitter.wasm web/node_modules/tree-sitter-cpp/tree-sitter-cpp.wasm $(PARSER)

web/node_modules/.extras: web/package-lock.json
	cd web && npm ci --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

tools: web/node_modules/.tools

web/node_modules/.tools: web/package-lock.json
	cd web && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	touch web/node_modules/.extras $@

$(GOLANGCI):
	GOBIN=$(CURDIR)/.tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
	mv .tools/golangci-lint $@

# The optional Cloudflare Worker, with its own copy of the site.
edge: site
	rm -rf wasm/edge/build
	mkdir wasm/edge/build
	cp wasm/edge/worker.js "$$(go env GOROOT)/lib/wasm/wasm_exec.js" wasm/edge/build/
	go run -trimpath ./internal/cmd/buildsite --edge wasm/edge/build/app.wasm
	cp -R dist wasm/edge/build/site
	cp wasm/edge/_headers wasm/edge/_redirects wasm/edge/build/site/
	echo '{"preview":true}' >wasm/edge/build/site/features.json

test: tools test-go test-web

# The runner for js/wasm has room for only a small environment.
test-go: web/node_modules/.extras
	@$(MAKE) -s parser
	scripts/need python3:python3 g++:g++ javac:default-jdk-headless
	go test -timeout 25m $(GO_PACKAGES)
	GOOS=js GOARCH=wasm go test -short -timeout 25m -exec="env -i PATH='$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" ./engine/...

test-web: tools build edge
	scripts/need chromium:chromium fc-list:fontconfig korean-font:fonts-noto-cjk zip:zip
	cd web && npx playwright test

test-browsers: tools build
	scripts/need firefox-esr:firefox-esr WebKitWebDriver:webkit2gtk-driver xvfb-run:xvfb xauth:xauth
	cd web && xvfb-run -a node --test tests/other-browsers.js

lint: tools $(GOLANGCI)
	$(GOLANGCI) run $(GO_PACKAGES)
	GOOS=windows $(GOLANGCI) run ./cmd/... ./internal/child/... ./internal/runner/...
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./wasm/...
	web/node_modules/.bin/biome ci --error-on-warnings
	cd web && npx tsc

bench: tools build edge
	scripts/need g++:g++ chromium:chromium
	mkdir -p .tools
	g++ -O2 -o .tools/plain bench/plain.cpp
	go build -o .tools/solvers ./internal/cmd/solvers
	GOOS=js GOARCH=wasm go build -o .tools/solvers.wasm ./internal/cmd/solvers
	cd web && node bench/run.js

# The tables of problems.
readme:
	go test ./internal/catalogue -run Readmes -update

# The GIFs at the top of the READMEs.
pictures: tools build
	scripts/need chromium:chromium fc-list:fontconfig korean-font:fonts-noto-cjk
	cd web && node build/pictures.js

install: build
	mkdir -p '$(DESTDIR)$(PREFIX)/bin'
	install -m 755 bin/kankan$(EXE) '$(DESTDIR)$(PREFIX)/bin/'

release: web/node_modules/.extras site parser
	scripts/need zip:zip
	scripts/release '$(VERSION)'

clean:
	rm -rf .cache bin dist release cmd/kankan/dist wasm/edge/build $(PARSER)/*.wasm
