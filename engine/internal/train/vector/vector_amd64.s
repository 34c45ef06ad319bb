#include "textflag.h"

// A Vector takes 1,024 bytes, and a Row 512.

#define SPREAD(value, X, Y) MOVSS value, X; VBROADCASTSS X, Y

#define ACTIVATE(at, total) \
	VPMAXSW     at(SI)(AX*1), X8, X4;      \
	VPMOVZXWD   X4, Y4;                    \
	VCVTDQ2PS   Y4, Y4;                    \
	VMULPS      Y9, Y4, Y4;                \
	VMINPS      Y10, Y4, Y4;               \
	VMOVUPS     Y4, (2*at)(DI)(AX*2);      \
	VMULPS      Y4, Y4, Y4;                \
	VFMADD231PS (2*at)(BX)(AX*2), Y4, total

// func activateAVX2(clipped *Vector, sums *nnue.Row, weights *Vector) float32
TEXT ·activateAVX2(SB), NOSPLIT, $0-28
	MOVQ   clipped+0(FP), DI
	MOVQ   sums+8(FP), SI
	MOVQ   weights+16(FP), BX
	MOVSS  $(0.003921568859), X9 // 1/255, rounded up so that 255 of them make 1
	MOVSS  $(1.0), X10
	VBROADCASTSS X9, Y9
	VBROADCASTSS X10, Y10
	VXORPS Y8, Y8, Y8
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	XORQ   AX, AX

next:
	ACTIVATE(0, Y0)
	ACTIVATE(16, Y1)
	ACTIVATE(32, Y2)
	ACTIVATE(48, Y3)
	ADDQ $64, AX
	CMPQ AX, $512
	JNE  next

	VADDPS Y1, Y0, Y0
	VADDPS Y3, Y2, Y2
	VADDPS Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS X1, X0, X0
	VHADDPS X0, X0, X0
	VHADDPS X0, X0, X0
	VMOVSS X0, ret+24(FP)
	VZEROUPPER
	RET

// func backwardAVX2(clipped, weights, weightGradients *Vector, gradient float32)
TEXT ·backwardAVX2(SB), NOSPLIT, $0-28
	MOVQ clipped+0(FP), DI
	MOVQ weights+8(FP), SI
	MOVQ weightGradients+16(FP), BX
	SPREAD($(1.0), X9, Y9)
	VBROADCASTSS gradient+24(FP), Y8
	XORQ AX, AX

next:
	VMOVUPS     (DI)(AX*1), Y0
	VMULPS      Y8, Y0, Y1
	VCMPPS      $1, Y9, Y0, Y2      // below the upper limit
	VFMADD213PS (BX)(AX*1), Y1, Y0
	VMOVUPS     Y0, (BX)(AX*1)
	VADDPS      Y1, Y1, Y1
	VMULPS      (SI)(AX*1), Y1, Y1
	VANDPS      Y2, Y1, Y1
	VMOVUPS     Y1, (DI)(AX*1)
	ADDQ        $32, AX
	CMPQ        AX, $1024
	JNE         next

	VZEROUPPER
	RET

// Half a Vector fills the sixteen registers. EACH does one thing with each, and its part of the half at AX.
#define EACH(OP) \
	OP(0, Y0); OP(32, Y1); OP(64, Y2); OP(96, Y3); OP(128, Y4); OP(160, Y5); OP(192, Y6); OP(224, Y7); \
	OP(256, Y8); OP(288, Y9); OP(320, Y10); OP(352, Y11); OP(384, Y12); OP(416, Y13); OP(448, Y14); OP(480, Y15)

#define LOAD(at, Y) VMOVUPS at(AX), Y
#define STORE(at, Y) VMOVUPS Y, at(AX)
#define PLUS(at, Y) VADDPS at(AX), Y, Y

// func gatherAVX2(sum *Vector, rows []Vector, chosen []uint8)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-56
	MOVQ sum+0(FP), DI
	MOVQ rows_base+8(FP), BX
	MOVQ chosen_base+32(FP), SI
	MOVQ chosen_len+40(FP), CX
	MOVQ $2, R8

half:
	MOVQ DI, AX
	EACH(LOAD)
	XORQ DX, DX
	JMP  test

next:
	MOVBLZX (SI)(DX*1), AX
	SHLQ    $10, AX
	ADDQ    BX, AX
	EACH(PLUS)
	INCQ    DX

test:
	CMPQ DX, CX
	JLT  next

	MOVQ DI, AX
	EACH(STORE)
	ADDQ $512, DI
	ADDQ $512, BX
	DECQ R8
	JNZ  half

	VZEROUPPER
	RET

// func adamAVX2(weights, gradients, means, squares *Vector, s *Step)
TEXT ·adamAVX2(SB), NOSPLIT, $0-40
	MOVQ         weights+0(FP), DI
	MOVQ         gradients+8(FP), SI
	MOVQ         means+16(FP), BX
	MOVQ         squares+24(FP), CX
	MOVQ         s+32(FP), DX
	VBROADCASTSS 0(DX), Y8          // Rate
	VBROADCASTSS 4(DX), Y9          // Keep
	VBROADCASTSS 8(DX), Y10         // Limit
	VBROADCASTSS 12(DX), Y11        // Beta1
	VBROADCASTSS 16(DX), Y12        // Beta2
	VBROADCASTSS 20(DX), Y13        // Epsilon
	VXORPS       Y7, Y7, Y7
	VSUBPS       Y10, Y7, Y14
	XORQ         AX, AX

next:
	VMOVUPS (SI)(AX*1), Y0
	VMOVUPS Y7, (SI)(AX*1)

	VMOVUPS     (BX)(AX*1), Y1
	VSUBPS      Y0, Y1, Y1
	VFMADD213PS Y0, Y11, Y1
	VMOVUPS     Y1, (BX)(AX*1)

	VMULPS      Y0, Y0, Y0
	VMOVUPS     (CX)(AX*1), Y2
	VSUBPS      Y0, Y2, Y2
	VFMADD213PS Y0, Y12, Y2
	VMOVUPS     Y2, (CX)(AX*1)

	VSQRTPS      Y2, Y2
	VADDPS       Y13, Y2, Y2
	VDIVPS       Y2, Y1, Y1
	VMULPS       (DI)(AX*1), Y9, Y3
	VFNMADD231PS Y8, Y1, Y3
	VMAXPS       Y14, Y3, Y3
	VMINPS       Y10, Y3, Y3
	VMOVUPS      Y3, (DI)(AX*1)

	ADDQ $32, AX
	CMPQ AX, $1024
	JNE  next

	VZEROUPPER
	RET

// func roundAVX2(row *nnue.Row, a, b *Vector)
TEXT ·roundAVX2(SB), NOSPLIT, $0-24
	MOVQ row+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), BX
	SPREAD($(255.0), X8, Y8)
	XORQ AX, AX

next:
	VMOVUPS      (SI)(AX*2), Y0
	VADDPS       (BX)(AX*2), Y0, Y0
	VMULPS       Y8, Y0, Y0
	VCVTPS2DQ    Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPACKSSDW    X1, X0, X0
	VMOVDQU      X0, (DI)(AX*1)
	ADDQ         $16, AX
	CMPQ         AX, $512
	JNE          next

	VZEROUPPER
	RET

// func multiplyAVX2(products *[nnue.Width]uint8, a, b *nnue.Row)
TEXT ·multiplyAVX2(SB), NOSPLIT, $0-24
	MOVQ     products+0(FP), DI
	MOVQ     a+8(FP), SI
	MOVQ     b+16(FP), BX
	VPXOR    Y8, Y8, Y8
	VPCMPEQW Y9, Y9, Y9
	VPSRLW   $9, Y9, Y9         // 127
	XORQ     AX, AX

next:
	VPMAXSW      (SI)(AX*2), Y8, Y0
	VPMAXSW      (BX)(AX*2), Y8, Y1
	VPMINSW      Y9, Y0, Y0
	VPMINSW      Y9, Y1, Y1
	VPMULLW      Y1, Y0, Y0
	VPSRLW       $7, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPACKUSWB    X1, X0, X0
	VMOVDQU      X0, (DI)(AX*1)
	ADDQ         $16, AX
	CMPQ         AX, $256
	JNE          next

	VZEROUPPER
	RET

// func dotAVX2(values []uint8, weights []int8) int32
TEXT ·dotAVX2(SB), NOSPLIT, $0-52
	MOVQ     values_base+0(FP), SI
	MOVQ     values_len+8(FP), CX
	MOVQ     weights_base+24(FP), DI
	VPXOR    Y0, Y0, Y0
	VPCMPEQW Y9, Y9, Y9
	VPSRLW   $15, Y9, Y9             // 1

next:
	VMOVDQU    -32(SI)(CX*1), Y1
	VPMADDUBSW -32(DI)(CX*1), Y1, Y1
	VPMADDWD   Y9, Y1, Y1
	VPADDD     Y1, Y0, Y0
	SUBQ       $32, CX
	JGT        next

	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+48(FP)
	VZEROUPPER
	RET
