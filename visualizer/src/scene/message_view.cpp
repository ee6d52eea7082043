// A sentence in place of a picture.
#include "scene/canvas.h"
#include "scene/views.h"

namespace warpwalk::scene {
namespace {

class MessageView : public View {
 public:
  MessageView(Message message, float width, std::vector<Control> controls)
      : message_(std::move(message)), width_(width), controls_(std::move(controls)) {}

  [[nodiscard]] std::vector<Control> controls() const override { return controls_; }

  [[nodiscard]] Frame frame(double /*time*/, const Selection& /*selection*/) const override {
    constexpr float kMargin = 32;
    std::string plain = message_.str();
    std::erase(plain, '`');
    const Font font = kBody.in(Role::Muted).centred();
    const float room = width_ - 2 * kMargin;
    const float height = static_cast<float>(wrapped(plain, font, room).size()) * kLineHeight;
    Canvas canvas(width_, height + 2 * kMargin);
    canvas.card({0, 0, width_, height + 2 * kMargin});
    canvas.paragraph({kMargin, kMargin, room, height}, plain, font);
    canvas.describe(message_);
    return canvas.finish();
  }

 private:
  Message message_;
  float width_;
  std::vector<Control> controls_;
};

}  // namespace

std::unique_ptr<View> make_message_view(const Message& message, const ViewOptions& options,
                                        std::vector<Control> controls) {
  return std::make_unique<MessageView>(message, options.width, std::move(controls));
}

}  // namespace warpwalk::scene
