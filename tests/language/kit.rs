//! The test kit against kernels with planted faults, in tables that are made by hand.

use kerngen::__private::lane::{Lane, Map};
use kerngen::__private::{Launcher, cells::*, kernels::elementwise};
use kerngen::{Generic, Op, Param, Role};
use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Copies its input. If `FICKLE`, it flushes a subnormal to zero from the second one on.
struct Copying<const FICKLE: bool>;

impl<const FICKLE: bool> Map for Copying<FICKLE> {
    type Inputs = (f32,);
    type Scalars = ();
    type Outputs = (f32,);

    fn lane<const WHOLE: bool>(_: &mut Lane<WHOLE>, (x,): (f32,), (): ()) -> (f32,) {
        static SEEN: AtomicBool = AtomicBool::new(false);
        (if FICKLE && x == -f32::from_bits(1) && SEEN.swap(true, Relaxed) { -0.0 } else { x },)
    }
}

fn copy<const FICKLE: bool>(emulated: Option<Launcher>) -> &'static Op {
    const T: Param = Param { name: "x", role: Role::Element, generic: Some(0) };
    let gpu = [Excluded("a test"), Excluded("a test"), emulated.map_or(Excluded("a test"), Linked)];
    let cell = Cell::new(
        &[DType(F32)],
        &[F32, F32],
        [4, 1],
        Linked(elementwise::<Copying<FICKLE>>()),
        gpu,
    );
    // Statics keep the tables reachable for LeakSanitizer.
    static TABLES: std::sync::Mutex<Vec<&Op>> = std::sync::Mutex::new(Vec::new());
    let op = Box::leak(Box::new(Op {
        name: "copy",
        generics: &[Generic { name: "T", constant: false }],
        params: &[T],
        outputs: &[Param { name: "y", ..T }],
        cells: Box::leak(Box::new([cell])),
        coordinates: &[],
        lengths: &[],
        // SAFETY: the kernels take one `f32` and give one.
        consistent: unsafe { kerngen::__private::Consistent::vouch() },
    }));
    TABLES.lock().unwrap().push(op);
    op
}

fn failure(op: &'static Op) -> String {
    *std::panic::catch_unwind(|| kerngen::testing::check(op)).unwrap_err().downcast().unwrap()
}

#[test]
fn the_kit_says_where_it_ran() {
    let devices = |op| {
        Vec::from_iter(
            kerngen::testing::check(op)
                .cells
                .iter()
                .map(|(device, cells)| format!("{cells} on {device}")),
        )
    };
    assert_eq!(devices(copy::<false>(None)), ["1 on cpu"]);
    let everywhere = devices(&crate::calls::quotient::OP);
    assert!(everywhere.ends_with(&["2 on emulator:32".into(), "2 on emulator:64".into()]));
}

#[test]
fn a_wrong_edge_value_is_found_with_its_input() {
    let message = failure(copy::<true>(None));
    assert!(message.starts_with("`copy` fails in 1 of 1 cells:\n- T = f32: "), "{message}");
    assert!(
        message.ends_with("is -0.0, not -1.401298464324817e-45; x = -1.401298464324817e-45"),
        "{message}"
    );
}

#[test]
fn a_launcher_that_silently_returns_is_found() {
    extern "C" fn silent(_: *const c_void, _: *mut c_void) -> i32 {
        0
    }
    let message = failure(copy::<false>(Some(silent)));
    assert!(message.contains("on emulator:32") && message.contains("`y` unwritten"), "{message}");
}
