//! Watches an exercise copy memory, as `insert(0, _)`, `remove(0)` and `clone` do.
//!
//! Computers differ far more in how fast they copy than in how fast they compute, so no limit on
//! time could judge such code alike on all of them. Its bytes are counted instead.
//!
//! The compiler leaves long copies to `memcpy` and `memmove`, which the documentation of `core`
//! says must exist. Under `--cfg metered` an exercise has its own, which call [`copy`]. A list that is
//! cloned item by item does not come this way, and stays on the clock.

#![expect(unsafe_code, reason = "it stands in for the system's routines")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Fewer bytes than this are a value, and no list.
const LARGE: usize = 4096;

static IS_METERED: AtomicBool = AtomicBool::new(false);
static IS_UNDER_WAY: AtomicBool = AtomicBool::new(false);
static COPIED: AtomicU64 = AtomicU64::new(0);
static ALLOCATED: AtomicU64 = AtomicU64::new(0);

/// Begins to watch.
pub fn meter() {
    IS_METERED.store(true, Relaxed);
}

/// Whether the exercise is copying at this moment, or making room for a copy.
pub(crate) fn is_under_way() -> bool {
    IS_UNDER_WAY.load(Relaxed)
}

/// How many bytes it has copied.
pub(crate) fn copied() -> u64 {
    COPIED.load(Relaxed)
}

/// Those, and the bytes that it has made room for.
pub(crate) fn bytes() -> u64 {
    copied() + ALLOCATED.load(Relaxed)
}

/// Does `work` on a block of this `size`, which adds `bytes` to a `count`.
fn watched<T>(size: usize, count: &AtomicU64, bytes: usize, work: impl FnOnce() -> T) -> T {
    if size < LARGE || !IS_METERED.load(Relaxed) {
        return work();
    }
    count.fetch_add(bytes as u64, Relaxed);
    IS_UNDER_WAY.store(true, Relaxed);
    let result = work();
    IS_UNDER_WAY.store(false, Relaxed);
    result
}

/// As many bytes as are moved without a call to `memcpy`, at any address.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Chunk(MaybeUninit<u128>);

/// What `memmove` does.
///
/// # Safety
///
/// As for [`std::ptr::copy`].
#[inline(never)]
pub unsafe fn copy(to: *mut u8, from: *const u8, count: usize) {
    let (chunks, rest) = (count / size_of::<Chunk>(), count % size_of::<Chunk>());
    // SAFETY: the chunks and the rest lie within `count` bytes, and may be uninitialised.
    watched(count, &COPIED, count, || unsafe {
        let chunk = |at| *to.cast::<Chunk>().add(at) = *from.cast::<Chunk>().add(at);
        let byte = |at| *to.add(at).cast::<MaybeUninit<u8>>() = *from.add(at).cast();
        // Where the two overlap, a byte must be read before it is written over.
        if to.cast_const() < from {
            (0..chunks).for_each(chunk);
            (count - rest..count).for_each(byte);
        } else {
            (count - rest..count).rev().for_each(byte);
            (0..chunks).rev().for_each(chunk);
        }
    });
}

/// The system's allocator. On some systems it takes longer over a large block than the copy does.
pub struct Allocator;

// SAFETY: each call is passed on unchanged.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        watched(layout.size(), &ALLOCATED, layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        watched(layout.size(), &ALLOCATED, layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let change = size.abs_diff(layout.size());
        watched(size, &ALLOCATED, change, || unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        watched(layout.size(), &ALLOCATED, 0, || unsafe { System.dealloc(block, layout) });
    }
}

/// Defines each of these routines, which takes the place of the system's.
#[doc(hidden)]
#[macro_export]
macro_rules! copying_routines {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(
            to: *mut ::std::ffi::c_void,
            from: *const ::std::ffi::c_void,
            count: usize,
        ) -> *mut ::std::ffi::c_void {
            unsafe { $crate::copying::copy(to as *mut u8, from as *const u8, count) };
            to
        }
    )*};
}
