//! Ways to steer LLVM, whose WebAssembly back end assumes that registers and constants are free. The engines
//! compile what they are given nearly in order, onto a dozen real registers. None of this affects a result.

#![allow(unsafe_code)]

use core::cell::UnsafeCell;
use core::mem::MaybeUninit;

/// A constant that is read from memory, in one instruction. Engines take up to four to build an immediate.
pub struct InMemory<T>(UnsafeCell<T>);

// SAFETY: nothing writes to the cell. It is there so that the compiler cannot know that.
unsafe impl<T: Sync> Sync for InMemory<T> {}

impl<T> InMemory<T> {
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    #[inline(always)]
    pub fn get(&self) -> &T {
        // SAFETY: nothing writes to the cell.
        unsafe { &*self.0.get() }
    }
}

/// A reference to an [`InMemory`] constant.
macro_rules! in_memory {
    ($type:ty, $value:expr) => {{
        #[used]
        static VALUE: $crate::codegen::InMemory<$type> = $crate::codegen::InMemory::new($value);
        VALUE.get()
    }};
}
pub(crate) use in_memory;

/// One lane in both, loaded afresh each time: keeping it would push something else out of the registers.
#[cfg(target_feature = "relaxed-simd")]
#[inline(always)]
pub fn reload_lane(vector: &core::arch::wasm32::v128, lane: usize) -> core::arch::wasm32::v128 {
    // SAFETY: a vector is two aligned doubles, and any bits are valid for them.
    let value = unsafe { core::ptr::read_volatile(&(*core::ptr::from_ref(vector).cast::<[f64; 2]>())[lane]) };
    core::arch::wasm32::f64x2_splat(value)
}

/// Has a value computed here. LLVM would put that off until its use, and keep all its inputs alive until then.
#[inline(always)]
pub fn pin<T: Copy>(value: T) -> T {
    const { assert!(size_of::<T>() <= 16 && align_of::<T>() <= 16) };
    static mut SINK: u128 = 0;
    // SAFETY: the value fits, nothing reads the sink, and the module has no shared memory.
    unsafe { (&raw mut SINK).cast::<T>().write_volatile(value) };
    value
}

/// Marks a branch as rarely taken.
#[cold]
pub fn rarely() {}

/// `array::from_fn` for up to 16 items, except that it is unrolled and stores each item as soon as it is computed.
#[inline(always)]
pub fn streamed<T, const N: usize>(item: impl FnMut(usize) -> T) -> [T; N] {
    #[inline(never)]
    fn fill<T, const N: usize>(out: &mut MaybeUninit<[T; N]>, mut item: impl FnMut(usize) -> T) {
        const { assert!(N <= 16) };
        let first = out.as_mut_ptr().cast::<T>();
        seq_macro::seq!(I in 0..16 {
            if I < N {
                let item = item(I);
                // SAFETY: the array has N items.
                unsafe { first.add(I).write(item) }
            }
        });
    }
    let mut out = MaybeUninit::uninit();
    fill(&mut out, item);
    // SAFETY: `fill` wrote every item.
    unsafe { out.assume_init() }
}
