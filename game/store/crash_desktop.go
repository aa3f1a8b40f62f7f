//go:build !js

package store

import (
	"os"
	"runtime/debug"
)

const crashName = "crash.log"

// CatchCrashes has the Go runtime write any crash, of any goroutine, to a log.
// earlier is where the log of a crash since the last call is now kept, if there was one.
func (st *Store) CatchCrashes() (earlier string, err error) {
	if info, err := os.Stat(st.place(crashName)); err == nil && info.Size() > 0 {
		kept := info.ModTime().Format("crash-2006-01-02-150405.log")
		if err := st.rename(crashName, kept); err != nil {
			return "", err
		}
		earlier = st.place(kept)
	}
	log, err := st.openCrashLog()
	if err != nil {
		return earlier, err
	}
	defer log.Close()
	return earlier, debug.SetCrashOutput(log, debug.CrashOptions{})
}

// LogCrash stores the report of a crash that the game caught itself, and says where.
func (st *Store) LogCrash(report string) (place string, err error) {
	log, err := st.openCrashLog()
	if err != nil {
		return "", err
	}
	defer log.Close()
	_, err = log.WriteString(report)
	return log.Name(), err
}

func (st *Store) openCrashLog() (*os.File, error) {
	if err := st.makeFolder("."); err != nil {
		return nil, err
	}
	return os.OpenFile(st.place(crashName), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
}
