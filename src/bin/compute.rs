fn main() {
    pandemonium::platform::worker_loop::start(pandemonium::jobs::compute::serve);
}
