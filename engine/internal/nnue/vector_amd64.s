//go:build !purego

#include "textflag.h"

// A row fills the sixteen AVX2 registers exactly. EACH does one thing with each, and its part of the row at AX.
#define EACH(OP) \
	OP(0, Y0); OP(32, Y1); OP(64, Y2); OP(96, Y3); \
	OP(128, Y4); OP(160, Y5); OP(192, Y6); OP(224, Y7); \
	OP(256, Y8); OP(288, Y9); OP(320, Y10); OP(352, Y11); \
	OP(384, Y12); OP(416, Y13); OP(448, Y14); OP(480, Y15)

#define LOAD(at, Y) VMOVDQU at(AX), Y
#define STORE(at, Y) VMOVDQU Y, at(AX)
#define PLUS(at, Y) VPADDW at(AX), Y, Y
#define MINUS(at, Y) VPSUBW at(AX), Y, Y

// NEXTROW points AX at the row whose number is at SI, and moves SI on.
#define NEXTROW MOVWLZX (SI), AX; SHLQ $9, AX; ADDQ BX, AX; ADDQ $2, SI

// func sumVector(dst, src, rows *Row, added, removed []uint16)
TEXT ·sumVector(SB), NOSPLIT, $0-72
	MOVQ src+8(FP), AX
	MOVQ rows+16(FP), BX
	EACH(LOAD)

	MOVQ  added_base+24(FP), SI
	MOVQ  added_len+32(FP), CX
	TESTQ CX, CX
	JZ    added

add:
	NEXTROW
	EACH(PLUS)
	DECQ CX
	JNZ  add

added:
	MOVQ  removed_base+48(FP), SI
	MOVQ  removed_len+56(FP), CX
	TESTQ CX, CX
	JZ    removed

remove:
	NEXTROW
	EACH(MINUS)
	DECQ CX
	JNZ  remove

removed:
	MOVQ dst+0(FP), AX
	EACH(STORE)
	VZEROUPPER
	RET

// WEIGH adds sixteen values to a total as (clipped × weight) × clipped, of which the first product
// fits in 16 bits. Y0 holds zeros and Y1 the upper limit.
#define WEIGH(sums, weights, total) \
	VPMAXSW  sums, Y0, Y2;    \
	VPMINSW  Y1, Y2, Y2;      \
	VPMULLW  weights, Y2, Y3; \
	VPMADDWD Y2, Y3, Y3;      \
	VPADDD   Y3, total, total

// func weighVector(own, theirs *Row, head *[2]Row) int32
TEXT ·weighVector(SB), NOSPLIT, $0-28
	MOVQ     own+0(FP), SI
	MOVQ     theirs+8(FP), DI
	MOVQ     head+16(FP), BX
	VPXOR    Y0, Y0, Y0
	VPCMPEQW Y1, Y1, Y1
	VPSRLW   $8, Y1, Y1
	VPXOR    Y4, Y4, Y4
	VPXOR    Y5, Y5, Y5
	XORQ     AX, AX

next:
	WEIGH((SI)(AX*1), (BX)(AX*1), Y4)
	WEIGH((DI)(AX*1), 512(BX)(AX*1), Y5)
	WEIGH(32(SI)(AX*1), 32(BX)(AX*1), Y4)
	WEIGH(32(DI)(AX*1), 544(BX)(AX*1), Y5)
	ADDQ $64, AX
	CMPQ AX, $512
	JNE  next

	VPADDD       Y5, Y4, Y4
	VEXTRACTI128 $1, Y4, X5
	VPADDD       X5, X4, X4
	VPSHUFD      $0x4e, X4, X5
	VPADDD       X5, X4, X4
	VPSHUFD      $0xb1, X4, X5
	VPADDD       X5, X4, X4
	VMOVD        X4, AX
	MOVL         AX, ret+24(FP)
	VZEROUPPER
	RET
