package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"kankan/engine"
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
			return refuse("이 실행 파일에는 사이트가 들어 있지 않습니다. `make build`로 빌드하세요.", "this binary has no site in it: build it with `make build`")
		}
		listener, err := net.Listen("tcp", *address)
		if err != nil && !cmd.Flags().Changed("addr") {
			c.warn(engine.Say("{0}. 빈 포트를 씁니다.", "{0}; using a free port", err.Error()))
			listener, err = net.Listen("tcp", "127.0.0.1:0")
		}
		if err != nil {
			return refuse("{0} 주소를 열 수 없습니다({1}). --addr는 127.0.0.1:8417처럼 씁니다.", "cannot listen on {0} ({1}); --addr is like 127.0.0.1:8417", *address, err.Error())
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
