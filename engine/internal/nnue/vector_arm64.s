//go:build !purego

#include "textflag.h"

// Half a row fills V0 to V15. QUARTER applies an operation to four of them and the next 64 bytes at R8.
#define QUARTER(OP, A, B, C, D) \
	VLD1.P 64(R8), [V16.H8, V17.H8, V18.H8, V19.H8]; \
	OP V16.H8, A, A; OP V17.H8, B, B; OP V18.H8, C, C; OP V19.H8, D, D

// ROW applies an operation to the half row whose number is at R6, and moves R6 on.
#define ROW(OP) \
	MOVHU.P 2(R6), R8;                           \
	ADD R8<<9, R2, R8;                           \
	QUARTER(OP, V0.H8, V1.H8, V2.H8, V3.H8);     \
	QUARTER(OP, V4.H8, V5.H8, V6.H8, V7.H8);     \
	QUARTER(OP, V8.H8, V9.H8, V10.H8, V11.H8);   \
	QUARTER(OP, V12.H8, V13.H8, V14.H8, V15.H8)

// func sumVector(dst, src, rows *Row, added, removed []uint16)
TEXT ·sumVector(SB), NOSPLIT, $0-72
	MOVD dst+0(FP), R0
	MOVD src+8(FP), R1
	MOVD rows+16(FP), R2
	MOVD $2, R3

half:
	VLD1.P 64(R1), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1.P 64(R1), [V4.H8, V5.H8, V6.H8, V7.H8]
	VLD1.P 64(R1), [V8.H8, V9.H8, V10.H8, V11.H8]
	VLD1.P 64(R1), [V12.H8, V13.H8, V14.H8, V15.H8]

	MOVD added_base+24(FP), R6
	MOVD added_len+32(FP), R7
	CBZ  R7, added

add:
	ROW(VADD)
	SUB  $1, R7
	CBNZ R7, add

added:
	MOVD removed_base+48(FP), R6
	MOVD removed_len+56(FP), R7
	CBZ  R7, removed

remove:
	ROW(VSUB)
	SUB  $1, R7
	CBNZ R7, remove

removed:
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R0)
	VST1.P [V8.H8, V9.H8, V10.H8, V11.H8], 64(R0)
	VST1.P [V12.H8, V13.H8, V14.H8, V15.H8], 64(R0)
	ADD    $256, R2
	SUB    $1, R3
	CBNZ   R3, half
	RET

// Go's assembler has no names for these. Each takes the numbers of registers of eight 16-bit values.
#define THREE(code, d, n, m) WORD $(code | (m)<<16 | (n)<<5 | (d))
#define SMAX(d, n, m) THREE(0x4e606400, d, n, m)
#define SMIN(d, n, m) THREE(0x4e606c00, d, n, m)
#define MUL8H(d, n, m) THREE(0x4e609c00, d, n, m)
#define SMLAL(d, n, m) THREE(0x0e608000, d, n, m)
#define SMLAL2(d, n, m) THREE(0x4e608000, d, n, m)

// WEIGH adds eight values to two totals as (clipped × weight) × clipped, of which the first product
// fits in 16 bits. V30 holds zeros and V31 the upper limit.
#define WEIGH(sums, weights, low, high) \
	SMAX(sums, sums, 30); SMIN(sums, sums, 31); MUL8H(weights, weights, sums); \
	SMLAL(low, weights, sums); SMLAL2(high, weights, sums)

// func weighVector(own, theirs *Row, head *[2]Row) int32
TEXT ·weighVector(SB), NOSPLIT, $0-28
	MOVD own+0(FP), R0
	MOVD theirs+8(FP), R1
	MOVD head+16(FP), R2
	ADD  $512, R2, R3
	MOVD $255, R4
	VDUP R4, V31.H8
	VEOR V30.B16, V30.B16, V30.B16
	VEOR V16.B16, V16.B16, V16.B16
	VEOR V17.B16, V17.B16, V17.B16
	VEOR V18.B16, V18.B16, V18.B16
	VEOR V19.B16, V19.B16, V19.B16
	MOVD $16, R4

next:
	VLD1.P 32(R0), [V0.H8, V1.H8]
	VLD1.P 32(R1), [V2.H8, V3.H8]
	VLD1.P 32(R2), [V4.H8, V5.H8]
	VLD1.P 32(R3), [V6.H8, V7.H8]
	WEIGH(0, 4, 16, 17)
	WEIGH(1, 5, 18, 19)
	WEIGH(2, 6, 16, 17)
	WEIGH(3, 7, 18, 19)
	SUB  $1, R4
	CBNZ R4, next

	VADD  V17.S4, V16.S4, V16.S4
	VADD  V19.S4, V18.S4, V18.S4
	VADD  V18.S4, V16.S4, V16.S4
	VADDV V16.S4, V16
	VMOV  V16.S[0], R0
	MOVW  R0, ret+24(FP)
	RET
