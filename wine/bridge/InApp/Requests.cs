using System;
using System.Linq;
using System.Windows.Automation;
using System.Windows.Automation.Provider;
using System.Windows.Interop;
using System.Windows.Threading;

namespace DshComputer.InApp;

/// <summary>Answers a request on the thread of the window that it names, where WPF would run each of its calls anyway.</summary>
internal static class Requests
{
    private const int HeaderLength = 3;

    public static object? Answer(object?[] request, ObjectTable objects)
    {
        return Guarded(() =>
        {
            HwndSource source = HwndSource.FromHwnd((nint)(int)request[2]!) ?? throw new ElementNotAvailableException();

            // Guarded on that thread too, so that the app's own handler of exceptions never sees one of ours.
            return source.Dispatcher.Invoke(
                () => Guarded(() => Export(Perform((Operation)request[1]!, source, (object?[])Import(request[HeaderLength..], objects)!), objects)),
                DispatcherPriority.Send);
        });
    }

    private static object? Guarded(Func<object?> work)
    {
        try
        {
            return work();
        }
        catch (Exception error)
        {
            return new Thrown(error.HResult);
        }
    }

    private static object? Perform(Operation operation, HwndSource source, object?[] arguments) => operation switch
    {
        Operation.Root => Providers.RootOf(source),
        Operation.Read => ((object[])arguments[0]!).Select(element => ProviderProperties.Read((IRawElementProviderFragment)element, (int[])arguments[1]!)).ToArray(),
        Operation.Children => Providers.ChildrenOf((IRawElementProviderFragment)arguments[0]!, raw: (bool)arguments[1]!).ToArray(),
        Operation.Branch => new Branch(raw: (bool)arguments[1]!, (int[])arguments[2]!).Under((IRawElementProviderFragment)arguments[0]!),
        Operation.Parent => Providers.ParentOf((IRawElementProviderFragment)arguments[0]!),
        Operation.ElementAt => Providers.InControlView(Providers.RootOf(source).ElementProviderFromPoint((int)arguments[0]!, (int)arguments[1]!)),
        Operation.Focused => Providers.InControlView(Providers.RootOf(source).GetFocus()),
        Operation.Pattern => Providers.PatternOf((IRawElementProviderSimple)arguments[0]!, (int)arguments[1]!),
        Operation.Call => Providers.Call(arguments[0]!, (string)arguments[1]!, arguments[2..]),
        _ => throw new ArgumentOutOfRangeException(nameof(operation)),
    };

    private static object? Import(object? value, ObjectTable objects) => value switch
    {
        Reference reference => objects[reference],
        object[] items => items.Select(item => Import(item, objects)).ToArray(),
        _ => value,
    };

    private static object? Export(object? value, ObjectTable objects) => value switch
    {
        null or bool or int or double or string or int[] or double[] or Thrown => value,
        Enum member => Convert.ToInt32(member, null),
        object[] items => items.Select(item => Export(item, objects)).ToArray(),
        _ => objects.Add(value),
    };
}
