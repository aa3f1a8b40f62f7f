package store

import "os"

// CatchCrashes has nothing to set up in a browser, whose console is the log.
func (*Store) CatchCrashes() (earlier string, err error) { return "", nil }

// LogCrash prints the report of a crash that the game caught itself, and says where.
func (*Store) LogCrash(report string) (place string, err error) {
	_, err = os.Stderr.WriteString(report)
	return "the browser's console", err
}
