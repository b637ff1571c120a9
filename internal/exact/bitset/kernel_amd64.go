package bitset

import (
	"sync"

	"golang.org/x/sys/cpu"
)

// kernels returns those that this processor can run, the fastest first.
var kernels = sync.OnceValue(func() []*kernel {
	x := &cpu.X86
	if !x.HasAVX2 || !x.HasBMI1 || !x.HasBMI2 || !x.HasPOPCNT {
		return []*kernel{portable}
	}
	for set := range bitPositions {
		found := bitPositions[set][:0]
		for bit := range uint8(8) {
			if set>>bit&1 != 0 {
				found = append(found, bit)
			}
		}
	}
	avx2 := kernel{
		name: "AVX2", lanes: 8, squeeze: squeezePEXT, transpose: transposeAVX2, pick: pickAVX2,
		expand: [...]expander{
			expandWords1, expandWords2, expandWords3, expandWords4,
			expandWords5, expandWords6, expandWords7, expandWords8, expandWide,
		},
		sift: [...]sifter{
			siftAVX2Words1, siftAVX2Words2, siftAVX2Words3, siftAVX2Words4,
			siftAVX2Words5, siftAVX2Words6, siftAVX2Words7, siftAVX2Words8, siftAVX2Wide,
		},
		clash: [...]clasher{
			clashAVX2Chunks1, clashAVX2Chunks2, clashAVX2Chunks3,
			clashAVX2Chunks4, clashAVX2Chunks5, clashAVX2Chunks6,
		},
		revise: [...]reviser{
			reviseAVX2Chunks1, reviseAVX2Chunks2, reviseAVX2Chunks3,
			reviseAVX2Chunks4, reviseAVX2Chunks5, reviseAVX2Chunks6,
		},
	}
	if hasSlowPEXT() {
		avx2.squeeze = squeezePortable
	}
	if !x.HasAVX512F || !x.HasAVX512DQ || !x.HasAVX512VL || !x.HasAVX512VPOPCNTDQ {
		return []*kernel{&avx2, portable}
	}
	avx512 := avx2
	avx512.name, avx512.lanes, avx512.pick = "AVX-512", 16, pickAVX512
	avx512.sift = [...]sifter{
		siftAVX512Words1, siftAVX512Words2, siftAVX512Words3, siftAVX512Words4,
		siftAVX512Words5, siftAVX512Words6, siftAVX512Words7, siftAVX512Words8, siftAVX512Wide,
	}
	avx512.clash = [...]clasher{
		clashAVX512Chunks1, clashAVX512Chunks2, clashAVX512Chunks3,
		clashAVX512Chunks4, clashAVX512Chunks5, clashAVX512Chunks6,
	}
	avx512.revise = [...]reviser{
		reviseAVX512Chunks1, reviseAVX512Chunks2, reviseAVX512Chunks3,
		reviseAVX512Chunks4, reviseAVX512Chunks5, reviseAVX512Chunks6,
	}
	return []*kernel{&avx512, &avx2, portable}
})

// bitPositions lists the bits of each byte, for pickAVX2.
var bitPositions [256][8]uint8

// hasSlowPEXT reports an AMD design from before Zen 3, which runs PEXT in microcode, a bit at a time.
func hasSlowPEXT() bool {
	const amd, hygon, zen3 = 0x68747541, 0x6f677948, 0x19 // "Auth", "Hygo"
	_, vendor := cpuid(0)
	version, _ := cpuid(1)
	family := version>>8&0xf + version>>20&0xff
	return (vendor == amd || vendor == hygon) && family < zen3
}
