package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"kankan/internal/site"
)

const defaultAddress = "127.0.0.1:8417"

// siteFiles is the static site, compressed. `make build` compiles it in; a bare `go build` has none.
var siteFiles fs.FS

func (c *cli) serve() *cobra.Command {
	cmd := &cobra.Command{Use: "serve", Short: c.words("페이지를 띄우고 주소를 출력합니다", "Serve the page and print its URL"), Args: arguments(0, 0)}
	address := cmd.Flags().String("addr", defaultAddress, c.words("호스트:포트. 포트가 0이면 빈 포트를 고릅니다", "host:port to listen on; port 0 picks a free one"))
	cmd.RunE = func(*cobra.Command, []string) error {
		if siteFiles == nil {
			return errors.New("this binary has no site in it: build it with `make build`")
		}
		listener, err := net.Listen("tcp", *address)
		if err != nil && !cmd.Flags().Changed("addr") {
			fmt.Fprintf(c.errs, "kankan: %v; using a free port\n", err)
			listener, err = net.Listen("tcp", "127.0.0.1:0")
		}
		if err != nil {
			return err
		}
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		server := &http.Server{Handler: site.Handler(site.Files(siteFiles)), ReadHeaderTimeout: 10 * time.Second}
		go func() {
			<-ctx.Done()
			_ = server.Close()
		}()
		fmt.Fprintf(c.out, "http://%s/\n", listener.Addr())
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	}
	return cmd
}
