using System;
using System.Diagnostics.CodeAnalysis;
using DshComputer.WpfHost;

/// <summary>The runtime calls this before Main in every .NET program on the desktop. It does nothing until one loads WPF.</summary>
[SuppressMessage("Design", "CA1050", Justification = "DOTNET_STARTUP_HOOKS looks for it outside any namespace.")]
internal static class StartupHook
{
    public static void Initialize() => AppDomain.CurrentDomain.AssemblyLoad += OnLoad;

    private static void OnLoad(object? sender, AssemblyLoadEventArgs loaded)
    {
        if (loaded.LoadedAssembly.FullName?.StartsWith("PresentationCore,", StringComparison.Ordinal) == true)
        {
            AppDomain.CurrentDomain.AssemblyLoad -= OnLoad;
            PipeServer.Start();
        }
    }
}
