using System;
using System.Linq;
using System.Windows.Automation.Provider;

namespace DshComputer.InApp;

/// <summary>Reads descendants with their properties. A request for each would wait for a busy machine's scheduler hundreds of times.</summary>
internal sealed class Branch(bool raw, int[] ids)
{
    /// <summary>So that the app's thread is never held for long.</summary>
    private int elementsLeft = 64;

    /// <summary>Each child is its provider, its values and its own children. Either of those is null if it is left for another request.</summary>
    public object?[][] Under(IRawElementProviderFragment parent) => Providers.ChildrenOf(parent, raw).ToArray().Select(Describe).ToArray();

    private object?[] Describe(IRawElementProviderFragment element)
    {
        if (elementsLeft-- <= 0)
        {
            return [element, null, null];
        }

        object?[] values = ProviderProperties.Read(element, ids);
        try
        {
            return [element, values, Under(element)];
        }
        catch (Exception)
        {
            // It fails again when it is asked by itself, and then costs only this element.
            return [element, values, null];
        }
    }
}
