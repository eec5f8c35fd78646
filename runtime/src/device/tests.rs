//! The device layer against what tests outside the crate cannot reach: a launch that fails, and
//! the vendors' own headers.

#[cfg(feature = "emulator")]
mod launches {
    use crate::device::{driver::Driver, driver::Facts};
    use crate::device::{emulator, gpu::Gpu, record_emulator_calls};
    use crate::{Device, Error, Stream};

    fn current() -> i32 {
        let mut ordinal = -1;
        // SAFETY: the pointer is to a local.
        unsafe { (emulator::DRIVER.get_device)(&mut ordinal) };
        ordinal
    }

    #[test]
    fn a_launch_runs_on_its_device_and_restores_the_callers() {
        let stream = Stream::new(Device::Emulator(64)).unwrap();
        for status in [0, 700] {
            let result = stream.enqueue("op", |queue| {
                assert_eq!((current(), queue.warp, queue.raw), (1, 64, stream.as_raw()));
                status
            });
            assert_eq!((result.is_ok(), current()), (status == 0, 0));
        }
    }

    #[test]
    fn a_tensor_dropped_during_a_capture_is_freed_after_it() {
        let stream = Stream::new(Device::Emulator(32)).unwrap();
        let tensor = crate::Tensor::zeros_on(&[4], crate::DType::U8, stream).unwrap();
        // SAFETY: the stream is the emulator's, and the pointer is to a local.
        unsafe {
            (emulator::DRIVER.stream_begin_capture)(stream.as_raw(), 0);
            drop(tensor);
            (emulator::DRIVER.stream_end_capture)(stream.as_raw(), &mut std::ptr::null_mut());
        }
        let frees = || {
            let calls = record_emulator_calls(|| stream.synchronize().unwrap());
            calls.iter().filter(|call| call.starts_with("free_async")).count()
        };
        assert_eq!([frees(), frees()], [1, 0]);
    }

    #[test]
    fn a_failed_launch_names_the_op_and_is_not_left_for_the_next() {
        let stream = Stream::new(Device::Emulator(32)).unwrap();
        let calls = record_emulator_calls(|| {
            let error = stream.enqueue("scale", |_| 700).unwrap_err();
            assert!(matches!(error, Error::Driver { during: "scale", code: 700, .. }), "{error}");
        });
        assert_eq!(calls.last().unwrap(), "get_last_error []");
    }

    #[test]
    fn a_gpu_that_the_build_does_not_cover_is_named_with_the_variable() {
        static OLD_GPU: Driver = Driver {
            facts: Facts { arch: |_| Some("sm_61".to_owned()), ..emulator::DRIVER.facts },
            ..emulator::DRIVER
        };
        static KEPT: std::sync::OnceLock<Gpu> = std::sync::OnceLock::new();
        let gpu = KEPT.get_or_init(|| Gpu::open(&OLD_GPU, Device::Cuda(1), None).unwrap());
        assert_eq!(
            gpu.launch("scale", |_| 209).unwrap_err().to_string(),
            "`scale` was not built for cuda:1, which is sm_61; \
             add that to KERNGEN_CUDA_ARCHS and rebuild"
        );
    }
}

#[cfg(any(feature = "cuda", feature = "hip"))]
mod headers {
    use crate::device::driver::{self, Driver};
    use crate::device::pool;
    use std::{fmt::Write, mem::offset_of, path::PathBuf, process::Command};

    #[cfg(feature = "cuda")]
    #[test]
    fn cuda_agrees() {
        use crate::device::cuda;
        let facts = &cuda::DRIVER.facts;
        let own = [
            ("cudaDevAttrMultiProcessorCount", facts.multiprocessors_attribute),
            ("cudaDevAttrWarpSize", facts.warp_attribute),
            ("cudaDevAttrMemoryPoolsSupported", facts.memory_pools_attribute),
            ("cudaDevAttrComputeCapabilityMajor", cuda::COMPUTE_CAPABILITY_MAJOR),
            ("cudaDevAttrComputeCapabilityMinor", cuda::COMPUTE_CAPABILITY_MINOR),
            ("cudaErrorMemoryAllocation", driver::OUT_OF_MEMORY),
            ("cudaErrorStubLibrary", driver::NO_DEVICE[1]),
            ("cudaErrorNoKernelImageForDevice", driver::NO_KERNEL_IMAGE[1]),
            ("cudaHostAllocPortable | cudaHostAllocMapped", facts.mapped_flags as i32),
        ];
        compile("cuda", "cuda_runtime_api.h", &cuda::DRIVER, &own);
    }

    #[cfg(feature = "hip")]
    #[test]
    fn hip_agrees() {
        use crate::device::hip;
        let facts = &hip::DRIVER.facts;
        let own = [
            ("hipDeviceAttributeMultiprocessorCount", facts.multiprocessors_attribute),
            ("hipDeviceAttributeWarpSize", facts.warp_attribute),
            ("hipDeviceAttributeMemoryPoolsSupported", facts.memory_pools_attribute),
            ("hipErrorOutOfMemory", driver::OUT_OF_MEMORY),
            ("hipErrorNoBinaryForGpu", driver::NO_KERNEL_IMAGE[1]),
            (
                "hipHostMallocPortable | hipHostMallocMapped | hipHostMallocCoherent",
                facts.mapped_flags as i32,
            ),
            ("sizeof(hipDeviceProp_tR0600)", hip::PROPERTIES_BYTES as i32),
            ("offsetof(hipDeviceProp_tR0600, gcnArchName)", hip::ARCH_NAME_OFFSET as i32),
        ];
        compile("hip", "hip/hip_runtime_api.h", &hip::DRIVER, &own);
    }

    /// Compiles, as C, an assertion for each constant and a call of each function.
    fn compile(vendor: &str, header: &str, driver: &Driver, own: &[(&str, i32)]) {
        let shared = [
            ("ErrorInsufficientDriver", driver::NO_DEVICE[0]),
            ("ErrorNoDevice", driver::NO_DEVICE[2]),
            ("ErrorInvalidDeviceFunction", driver::NO_KERNEL_IMAGE[0]),
            ("StreamNonBlocking", driver::STREAM_NON_BLOCKING as i32),
            ("StreamPerThread", driver::STREAM_PER_THREAD as i32),
            ("StreamCaptureModeRelaxed", driver::CAPTURE_RELAXED),
            ("MemcpyHostToDevice", driver::HOST_TO_DEVICE),
            ("MemcpyDeviceToHost", driver::DEVICE_TO_HOST),
            ("MemcpyDeviceToDevice", driver::DEVICE_TO_DEVICE),
            ("MemPoolAttrReleaseThreshold", pool::RELEASE_THRESHOLD),
            ("MemAllocationTypePinned", pool::PINNED),
            ("MemLocationTypeDevice", pool::ON_DEVICE),
        ];
        let shared = shared.map(|(name, value)| (format!("{vendor}{name}"), value));
        let properties = format!("struct {vendor}MemPoolProps");
        let shared = shared.into_iter().chain([
            (format!("sizeof({properties})"), size_of::<pool::Properties>() as i32),
            (
                format!("offsetof({properties}, location)"),
                offset_of!(pool::Properties, location) as i32,
            ),
        ]);
        let mut source = format!("#include <stddef.h>\n#include <{header}>\n");
        for (name, value) in own.iter().map(|&(name, value)| (name.to_owned(), value)).chain(shared)
        {
            writeln!(source, "_Static_assert((size_t)({name}) == {value}, \"{name}\");").unwrap();
        }
        source += "void calls(void *pointer, int number) {\n";
        for (symbol, types) in driver.symbols {
            let is_pointer = |name: &str| name.starts_with('*') || name == "Ptr";
            let argument = |name: &&str| if is_pointer(name) { "pointer" } else { "number" };
            let arguments: Vec<_> = types.iter().map(argument).collect();
            writeln!(source, "(void){symbol}({});", arguments.join(", ")).unwrap();
        }
        let file = std::env::temp_dir().join(format!("kerngen-{vendor}-{}.c", std::process::id()));
        std::fs::write(&file, source + "}\n").unwrap();
        let strict = ["-Werror=int-conversion", "-Werror=implicit-function-declaration"];
        let (variable, name) = if vendor == "cuda" { ("NVCC", "nvcc") } else { ("HIPCC", "hipcc") };
        let compiler = PathBuf::from(std::env::var_os(variable).unwrap_or(name.into()));
        let flags = if vendor == "cuda" {
            strict.map(|flag| format!("-Xcompiler={flag}")).to_vec()
        } else {
            let include = format!("-I{}", compiler.with_file_name("../include").display());
            let flags = strict.into_iter().chain(["-xc", "-D__HIP_PLATFORM_AMD__", &include]);
            flags.map(str::to_owned).collect()
        };
        let object = file.with_extension("o");
        let mut command = Command::new(compiler);
        let status = command.args(flags).arg("-c").arg(&file).arg("-o").arg(&object).status();
        let _ = [file, object].map(std::fs::remove_file);
        assert!(status.unwrap_or_else(|error| panic!("set {variable}: {error}")).success());
    }
}
