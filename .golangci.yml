version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - nolintlint
    - revive
    - unconvert
    - unparam
    - wastedassign
  settings:
    # The arrows of docs/architecture.md. A "$" ends the name of a single package.
    depguard:
      rules:
        engine:
          files: ["**/engine/*.go", "!$test"]
          allow: [$gostd]
        engine-helpers:
          files: ["**/engine/internal/**", "**/engine/debug/**", "**/engine/problems/*/*.go", "!$test"]
          allow: [$gostd, kankan/engine$, kankan/engine/internal]
        protocol:
          files: ["**/internal/{protocol,hash,catalogue,language}/**", "**/internal/wire/**", "**/internal/ui/**", "!$test"]
          allow: [$gostd, kankan/engine$]
        watch:
          files: ["**/internal/watch/**", "!$test"]
          allow: [$gostd, kankan/engine$]
        diagnose:
          files: ["**/internal/{diagnose,subject}/**", "!$test"]
          allow: [$gostd, kankan/engine$, kankan/engine/debug, kankan/internal/language, kankan/internal/subject, kankan/internal/watch]
        jobs:
          files: ["**/internal/jobs/**", "!$test"]
          allow:
            - $gostd
            - kankan/engine$
            - kankan/engine/debug
            - kankan/internal/diagnose
            - kankan/internal/hash
            - kankan/internal/jobs$
            - kankan/internal/language
            - kankan/internal/portrait
            - kankan/internal/protocol
            - kankan/internal/runner/cpp/browser
            - kankan/internal/runner/python/remarks
            - kankan/internal/subject
            - kankan/internal/watch
            - kankan/internal/wire
        session:
          files: ["**/internal/session/*.go", "!$test"]
          allow: [$gostd, kankan/engine$, kankan/internal/catalogue, kankan/internal/hash, kankan/internal/language, kankan/internal/protocol, kankan/internal/session/]
        session-parts:
          files: ["**/internal/session/*/*.go", "!**/sessiontest/**", "!$test"]
          allow:
            - $gostd
            - kankan/engine$
            - kankan/internal/language
            - kankan/internal/protocol
            - kankan/internal/session/drafts
            - kankan/internal/session/player
            - kankan/internal/session/work
        view:
          files: ["**/internal/view/**", "!$test"]
          allow:
            - $gostd
            - kankan/engine$
            - kankan/internal/catalogue
            - kankan/internal/hash
            - kankan/internal/language
            - kankan/internal/protocol
            - kankan/internal/session
            - kankan/internal/ui
            - kankan/internal/view/words
            - kankan/internal/wire
        page:
          files: ["**/internal/page/**", "!$test"]
          allow:
            - $gostd
            - kankan/engine$
            - kankan/internal/hash
            - kankan/internal/jobs$
            - kankan/internal/language
            - kankan/internal/protocol
            - kankan/internal/session
            - kankan/internal/ui
            - kankan/internal/view
    errcheck:
      # A failed write to a terminal or a client has nobody left to tell.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: unused-parameter
        - name: var-naming
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
