fn main() {
    pandemonium::ui::start();
}
