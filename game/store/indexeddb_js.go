package store

import (
	"fmt"
	"io/fs"
	"sync"
	"syscall/js"
)

// Replays are too large for local storage, so they go in two tables of IndexedDB.
const (
	keptTable  = "kept"  // name: whether it is kept
	partsTable = "parts" // [name, n]: the bytes of its n-th write
)

var database = sync.OnceValues(func() (db js.Value, err error) {
	defer catch(&err)
	request := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB").Call("open", "ringout", 1)
	create := js.FuncOf(func(js.Value, []js.Value) any {
		request.Get("result").Call("createObjectStore", keptTable)
		request.Get("result").Call("createObjectStore", partsTable)
		return nil
	})
	defer create.Release()
	request.Set("onupgradeneeded", create)
	if err := await(request, "onsuccess", "onerror"); err != nil {
		return db, err
	}
	return request.Get("result"), nil
})

// transact makes requests on both tables, and waits until all or none are done.
func transact(mode string, request func(kept, parts js.Value)) (err error) {
	db, err := database()
	if err != nil {
		return err
	}
	defer catch(&err)
	transaction := db.Call("transaction", []any{keptTable, partsTable}, mode)
	request(transaction.Call("objectStore", keptTable), transaction.Call("objectStore", partsTable))
	return await(transaction, "oncomplete", "onabort")
}

// await blocks until a request or a transaction has had one of two events.
func await(target js.Value, success, failure string) error {
	done := make(chan struct{})
	ended := js.FuncOf(func(js.Value, []js.Value) any {
		close(done)
		return nil
	})
	defer ended.Release()
	target.Set(success, ended)
	target.Set(failure, ended)
	<-done
	switch cause := target.Get("error"); {
	case cause.IsNull():
		return nil
	case cause.Get("name").String() == "ConstraintError":
		return fs.ErrExist
	default:
		return fmt.Errorf("browser storage: %s", cause.Call("toString").String())
	}
}

// catch turns what JavaScript throws into an error.
func catch(err *error) {
	if thrown := recover(); thrown != nil {
		*err = fmt.Errorf("browser storage: %v", thrown)
	}
}
