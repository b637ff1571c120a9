//go:build !amd64 && !arm64

package scan

func fastest() kernel { return portable }
