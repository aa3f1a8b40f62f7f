// Command webpage finishes the browser build, in the folder that holds its program. `make web` runs it.
package main

import (
	"context"
	"flag"
	"log"

	"ringout/game/web"
)

func main() {
	log.SetFlags(0)
	precompress := flag.Bool("precompress", false, "only add the program's best compression to a finished build")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: webpage [-precompress] DIR")
	}
	if err := finish(flag.Arg(0), *precompress); err != nil {
		log.Fatal(err)
	}
}

func finish(dir string, precompress bool) error {
	if precompress {
		return web.Precompress(context.Background(), dir)
	}
	if err := web.Compact(dir); err != nil {
		return err
	}
	return web.WritePage(dir)
}
