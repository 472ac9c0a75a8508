__global__ void matmul() { }

int gpu_kernels_on_device()
{
    matmul<<<1, 1>>>();
    return 0;
}
