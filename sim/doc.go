// Package sim is the rules of Ringout: a World, stepped by one Input from each
// player, and seen as a View. It knows no screen, device, clock, file or
// network, so the same inputs give the same match on every machine.
//
// # Reading order
//
//  1. input.go, world.go and view.go: what goes in, what is kept and what comes out.
//  2. step.go: Sim.Step, which lists the systems in order. Each is a func(*Frame) in a file of its own.
//  3. time.go and target.go: timers and handles, which let a World do without callbacks and pointers.
//  4. snapshot.go and check.go: copying, hashing and validating a World, which is all that rollback needs.
//  5. steer.go, dash.go and hit.go: three typical systems.
//  6. weapon.go, bullet.go and rules.go: the interfaces that content files choose among. Their
//     implementations are in trigger_*.go, pattern*.go, flight_*.go, impact_*.go and rules_*.go.
//
// # Conventions
//
// Distances are in units, with y up. Speeds are units a second, until PerTick converts them.
// A struct with toml tags is a content file's format; one whose name ends in Spec is a table in such a file.
// A View is what changes from tick to tick, and a Look is what does not.
// A system that lets players act on each other first finds every hit and then deals them,
// so that the order of the seats decides nothing.
package sim
