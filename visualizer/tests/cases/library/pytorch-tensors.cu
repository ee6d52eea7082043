// Shapes, views, copies and sums of tensors. The output follows from PyTorch's documented rules.
#include <torch/types.h>

void show(const char* label, const torch::Tensor& t) {
  std::cout << label << ": " << t.sizes() << ' ' << t.scalar_type() << ' ' << t.device() << ' '
            << (t.is_contiguous() ? "contiguous" : "strided") << " |";
  const torch::Tensor flat = t.to(torch::kCPU, torch::kDouble).contiguous();
  for (int64_t i = 0; i < flat.numel(); ++i) std::cout << ' ' << flat.data_ptr<double>()[i];
  std::cout << '\n';
}

int main() {
  const auto gpu = torch::TensorOptions().dtype(torch::kFloat32).device(torch::kCUDA, 0);
  const torch::Tensor x = torch::arange(12, gpu).view({3, -1});
  const size_t two = 2;
  show("x", x);
  std::cout << x.dim() << ' ' << x.size(-1) << ' ' << x.stride(0) << ' ' << x.numel() << ' '
            << x.element_size() << ' ' << x.nbytes() << ' ' << x.is_cuda() << ' '
            << int(x.get_device()) << ' ' << (x.dtype() == torch::kFloat) << ' '
            << (x.options().dtype() != torch::kHalf) << ' ' << (x.dtype() == x.t().dtype()) << ' '
            << (x.device() == torch::kCPU) << ' ' << (x.sizes() == x.t().sizes()) << ' '
            << x.type().is_cuda() << ' ' << torch::Tensor().defined() << '\n';

  show("default", torch::zeros({two}));
  show("dtype only", torch::ones(2, torch::kInt));
  show("device only", torch::ones({2}, torch::kCUDA));
  show("chained", torch::zeros({1}, torch::dtype(torch::kInt64).device(x.device())));
  show("full of an integer", torch::full({2}, 7));
  show("full of a float", torch::full({2}, 0.1, x.options().dtype(torch::kHalf)));
  show("like", torch::full_like(x[0], 2.5, torch::kBFloat16));
  show("new", x.new_zeros({2}, torch::kByte));
  show("list", torch::tensor({3, 1, 2}));
  show("vector", torch::tensor(std::vector<float>{0.5f, 2}, gpu));
  show("steps", torch::arange(1, 8, 3));
  show("empty", torch::empty({0, 3}, gpu));

  show("t", x.t());
  show("t reshaped", x.t().reshape({12}));
  show("t viewed", x.t().view({2, 2, 3}));
  std::cout << x.t().view({2, 2, 3}).strides() << x.unsqueeze(1).strides() << '\n';
  show("permute", x.view({3, 2, 2}).permute({2, 0, 1}));
  show("flatten", x.view({3, 2, 2}).flatten(0, 1));
  show("squeeze", x.view({1, 12, 1}).squeeze().unsqueeze(-1));
  show("slice", x.slice(1, 1, 4, 2));
  show("narrow", x.narrow(0, -2, 1));
  show("select", x.select(1, -1));
  show("expand", x[1].expand({2, -1}));

  torch::Tensor y = x.clone();
  y.select(1, 0).fill_(-1);
  y[2].zero_();
  y[0].copy_(torch::tensor({9.5}));
  show("written through views", y);
  show("truncated", y.to(torch::kInt));
  std::cout << (x.contiguous().data_ptr() == x.data_ptr()) << (x.to(gpu).data_ptr() == x.data_ptr())
            << (y.data_ptr() == x.data_ptr()) << ' ' << x[1].data_ptr<float>() - x.data_ptr<float>()
            << ' ' << x[2][1].item<float>() << ' ' << x[2][3].item().toInt() << ' '
            << torch::full({1}, INT64_MAX).item<int64_t>() << '\n';
  int numbers[] = {1, 2, 3, 4};
  const torch::Tensor blob = torch::from_blob(numbers, {2, 2}, torch::kInt32);
  auto cells = blob.accessor<int, 2>();
  cells[1][0] = 30;
  std::cout << numbers[2] << ' ' << cells.size(1) << '\n';

  show("sum", x.sum());
  show("sum of rows", x.sum(1));
  show("sum kept", x.view({3, 2, 2}).sum(torch::IntArrayRef{0, -1}, true));
  show("sum of ints", blob.sum());
  show("mean", torch::mean(x, 0));
  show("scaled", 2 * x.max() / 4 + 1);
  show("ints divided", blob / 4);
  show("least", y.min());
  const auto [values, places] = torch::max(x.t(), 0);
  show("greatest", values);
  show("where", places);
}
