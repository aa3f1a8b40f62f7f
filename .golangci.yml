version: "2"

run:
  build-tags: [e2e, soak, dist]
  allow-serial-runners: true

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, intrange, nolintlint, revive, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      # Imports point down the table in docs/architecture.md. Each layer lists
      # what it may take from this module; a trailing $ means that package alone.
      rules:
        protocol:
          list-mode: lax
          files: ["**/game/net/protocol/**", "!$test"]
          allow: [ringout/assets, ringout/sim]
          deny: &network [{ pkg: ringout, desc: the client and the server share only the protocol and the transport }]
        network:
          list-mode: lax
          files: ["**/game/net/transport/**", "**/game/net/client/**", "**/game/net/lan/**", "**/game/net/server/**", "!$test"]
          allow: [ringout/game/net/protocol, ringout/game/net/transport, ringout/platform, ringout/assets, ringout/sim]
          deny: *network
        scenes:
          list-mode: lax
          files: ["**/scenes/**", "!$test"]
          allow: [ringout/scenes, ringout/render, ringout/input, ringout/assets, ringout/media/mediatest, ringout/sim]
          deny: &upward [{ pkg: ringout, desc: imports point down the table in docs/architecture.md }]
        screens:
          list-mode: lax
          files: ["**/scenes/*/*.go", "!**/scenes/hotseat/**", "!$test"]
          deny: [{ pkg: ringout/scenes$, desc: "a screen gets a screen.Context, and never the App" }]
        screen-base:
          list-mode: lax
          files: ["**/scenes/screen/**", "**/scenes/play/**", "**/scenes/settings/**", "**/scenes/people/**", "**/scenes/progress/**", "!$test"]
          allow: [ringout/scenes/screen, ringout/scenes/settings, ringout/scenes/people, ringout/scenes/savefile]
          deny: [{ pkg: ringout/scenes, desc: what screens are built on knows no screen }]
        wiring:
          list-mode: lax
          files: ["**/game/**", "!**/game/cli/**", "!**/game/internal/**", "!$test"]
          deny: [{ pkg: ringout/game/cli, desc: only main calls the command line }]
        render:
          list-mode: lax
          files: ["**/render/**", "!$test"]
          allow: [ringout/render, ringout/input, ringout/platform, ringout/media, ringout/sim$, ringout/sim/fixed, ringout/sim/hat]
          deny: *upward
        input:
          list-mode: lax
          files: ["**/input/**", "!$test"]
          allow: [ringout/input, ringout/platform, ringout/sim$, ringout/sim/fixed]
          deny: *upward
        platform:
          list-mode: lax
          files: ["**/platform/*.go", "**/platform/jscall/**", "!$test"]
          allow: [ringout/platform]
          deny: *upward
        assets:
          list-mode: lax
          files: ["**/assets/**", "!$test"]
          allow: [ringout/assets, ringout/media, ringout/sim$, ringout/sim/hat, ringout/sim/part, ringout/sim/bot/nav, ringout/sim/phys, ringout/sim/fixed]
          deny: *upward
        media:
          list-mode: lax
          files: ["**/media/**", "!$test"]
          allow: [ringout/sim$]
          deny: *upward
        lobby:
          list-mode: lax
          files: ["**/sim/lobby/**", "!$test"]
          allow: [ringout/sim$, ringout/sim/lobby, ringout/sim/fixed, ringout/sim/hat]
          deny: *upward
        drivers:
          list-mode: lax
          files: ["**/sim/bot/**", "**/sim/script/**", "**/sim/replay/**", "!$test"]
          allow: [ringout/sim$, ringout/sim/bot/, ringout/sim/phys, ringout/sim/fixed]
          deny: *upward
        rules:
          list-mode: lax
          files: ["**/sim/*.go", "!$test"]
          allow: [ringout/sim/part, ringout/sim/phys, ringout/sim/fixed]
          deny: *upward
        physics:
          list-mode: lax
          files: ["**/sim/phys/**", "**/sim/fixed/**", "!$test"]
          allow: [ringout/sim/fixed]
          deny: *upward
        deterministic:
          list-mode: lax
          files: ["**/sim/**", "!$test"]
          allow: [ringout/sim]
          deny:
            - { pkg: ringout, desc: sim knows nothing above it }
            - { pkg: github.com/hajimehoshi, desc: sim has no screen or device }
            - { pkg: github.com/ebitengine, desc: sim has no screen or device }
            - { pkg: time, desc: sim has no clock }
            - { pkg: context, desc: sim has no clock }
            - { pkg: os, desc: sim has no files }
            - { pkg: io/fs, desc: sim has no files }
            - { pkg: syscall, desc: sim has no files }
            - { pkg: net, desc: sim has no network }
            - { pkg: sync, desc: sim has no goroutines }
            - { pkg: maps, desc: a map's order is random }
            - { pkg: math/rand, desc: use fixed.Rand }
            - { pkg: crypto/rand, desc: the seed is drawn outside sim }
